package dev.copra.tiled;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Function;

/** Finds a part of a map by its name, or says what there is instead. */
final class Search {
    private static final int MAX_NAMES_LISTED = 30;

    private Search() {}

    static <T> T named(List<T> candidates, Function<T, String> nameOf, String name, String kind) {
        for (T candidate : candidates) {
            if (name.equals(nameOf.apply(candidate))) {
                return candidate;
            }
        }
        Set<String> names = new LinkedHashSet<>();
        for (T candidate : candidates) {
            String other = nameOf.apply(candidate);
            if (!other.isEmpty()) {
                names.add(names.size() < MAX_NAMES_LISTED ? '"' + other + '"' : "and more");
            }
        }
        throw new NoSuchElementException("There is no " + kind + " named \"" + name + "\". "
                + (names.isEmpty()
                        ? "There are none with a name."
                        : "The names are " + String.join(", ", names) + "."));
    }
}
