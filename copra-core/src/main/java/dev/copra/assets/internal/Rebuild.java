package dev.copra.assets.internal;

import dev.copra.assets.AssetType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * A second reading of the assets in memory whose files have changed, and of those made from them. The cache keeps the
 * first readings. Nobody holds the second, so they are released when the next frame ends.
 */
public final class Rebuild {
    /**
     * One asset, as it was and as it is now.
     *
     * @param name what a game loads it by
     * @param readsChangedFile false if it only depends on an asset that does
     */
    public record Pair(String name, AssetType<?> type, boolean readsChangedFile, Object old, Object fresh) {}

    private final AssetLoader loader;
    private final List<Entry> olds = new ArrayList<>();
    private final List<Entry> freshes = new ArrayList<>();
    private final Set<String> paths;

    /** Reads the assets, on the game thread. It fails as a load of the first broken one would. */
    public Rebuild(AssetLoader loader, Set<String> paths) {
        this.loader = loader;
        this.paths = Set.copyOf(paths);
        findAffected();
        try {
            olds.forEach(old -> loader.cache.substitute(old.request, null));
            olds.forEach(old -> freshes.add(loader.cache.obtain(old.request, loader.locator())));
        } finally {
            install(olds);
        }
    }

    public List<Pair> pairs() {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < olds.size(); i++) {
            Entry old = olds.get(i);
            Recipe<?, ?> type = old.request.recipe();
            pairs.add(new Pair(
                    old.request.location().name(),
                    type,
                    !Collections.disjoint(old.files, paths),
                    old.value(type),
                    freshes.get(i).value(type)));
        }
        return pairs;
    }

    /** Tells whether the game has read one of the files for itself, so that nobody knows what it made of that. */
    public boolean gameReadsFiles() {
        return !Collections.disjoint(paths, loader.openedPaths);
    }

    /** Runs code whose loads get the second readings. */
    public void loadingFresh(Runnable code) {
        install(freshes);
        try {
            code.run();
        } finally {
            install(olds);
        }
    }

    private void findAffected() {
        for (Entry entry : loader.cache.entries()) {
            if (!Collections.disjoint(entry.files, paths)) {
                olds.add(entry);
            }
        }
        for (int i = 0; i < olds.size(); i++) {
            for (Holder holder : olds.get(i).holders) {
                Entry dependent = holder.dependent;
                if (dependent != null && !dependent.isEvicted() && !olds.contains(dependent)) {
                    olds.add(dependent);
                }
            }
        }
    }

    private void install(List<Entry> entries) {
        entries.forEach(entry -> loader.cache.substitute(entry.request, entry));
    }
}
