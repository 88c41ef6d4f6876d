package dev.copra.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A command line that has been checked already, with its defaults filled in: words of the form {@code name=value}. */
public record Request(List<String> words) {
    /** Returns each value of a name, in order. */
    public List<String> all(String name) {
        List<String> values = new ArrayList<>();
        for (String word : words) {
            if (word.startsWith(name + "=")) {
                values.add(word.substring(name.length() + 1));
            }
        }
        return values;
    }

    public Optional<String> find(String name) {
        return all(name).stream().findFirst();
    }

    public String text(String name) {
        return find(name).orElseThrow(() -> new IllegalArgumentException("The request has no " + name + "."));
    }

    public int number(String name) {
        return Integer.parseInt(text(name));
    }

    public boolean isSet(String name) {
        return all(name).contains("true");
    }
}
