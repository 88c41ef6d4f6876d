package dev.copra.dev.internal.watch;

import dev.copra.assets.internal.Rebuild;
import dev.copra.assets.internal.Rebuild.Pair;
import dev.copra.dev.internal.source.Change;
import dev.copra.dev.internal.source.Classes;
import dev.copra.graphics.Shader;
import dev.copra.graphics.internal.ShaderScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** How the project differs from the version that is running. */
final class Edits {
    /** The latest that compiled. */
    Classes classes;

    /** When the first edit since the last attempt at a reload was noticed. */
    long since;

    private final Set<String> assets = new TreeSet<>();
    private boolean inCode;
    private boolean fresh;

    Edits(Classes built) {
        classes = built;
    }

    void add(Change.Assets change) {
        assets.addAll(change.paths());
        noticed(change.since());
    }

    void add(Change.Code change) {
        classes = change.classes();
        if (change.differs()) {
            inCode = true;
            noticed(change.since());
        }
    }

    /** Tells, once, whether there have been edits since the last call. */
    boolean takeNews() {
        boolean news = fresh;
        fresh = false;
        return news;
    }

    boolean isEmpty() {
        return !inCode && assets.isEmpty();
    }

    /** Tells whether a new version might do without an asset that the running one cannot read any more. */
    boolean mayExcuseBrokenAsset(Version running) {
        return inCode || !assets.stream().allMatch(running.assets::isThere);
    }

    /** Forgets the assets that mean nothing to a version, swaps those that can be swapped, and returns the latter. */
    List<String> swapInto(Version running) {
        assets.removeIf(path -> !running.assets.dependsOn(path));
        List<String> swapped = new ArrayList<>();
        for (String path : assets) {
            try {
                if (Swaps.swap(running, path)) {
                    swapped.add(path);
                }
            } catch (RuntimeException brokenAlone) {
                // It may go with another file that has changed. If not, reading them together reports it.
            }
        }
        swapped.forEach(assets::remove);
        return swapped;
    }

    /** Reads the remaining assets together, and so fails for a broken one before a replay is spent on it. */
    Rebuild readFor(Version running) {
        var rebuild = new Rebuild(running.loadedAssets(), assets);
        for (Pair pair : rebuild.pairs()) {
            if (pair.fresh() instanceof Shader shader) {
                ShaderScanner.uniformsOf(shader);
                running.renderer.check(shader);
            }
        }
        return rebuild;
    }

    /** Says that a version has started with the project as it is. */
    void clear() {
        assets.clear();
        inCode = false;
    }

    String describe() {
        List<String> parts = new ArrayList<>(inCode ? List.of("the code") : List.of());
        parts.addAll(assets);
        return parts.isEmpty() ? "the game" : list(parts);
    }

    static String list(List<String> names) {
        return names.size() <= 3
                ? String.join(", ", names)
                : names.get(0) + ", " + names.get(1) + " and " + (names.size() - 2) + " more";
    }

    private void noticed(long when) {
        since = fresh ? since : when;
        fresh = true;
    }
}
