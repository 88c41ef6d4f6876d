package dev.copra.assets.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetReport;
import dev.copra.math.internal.Limit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The assets in memory. One that has lost its last holder stays until the frame ends, in case another takes it. */
final class AssetCache {
    private final AssetLoader loader;
    private final Map<Request.Key, Entry> entries = new LinkedHashMap<>();
    private final Map<Object, Map<String, Entry>> byPath = new HashMap<>();
    private final Queue<Entry> doubtful = new ArrayDeque<>();
    private int chain;
    private int searches;

    AssetCache(AssetLoader loader) {
        this.loader = loader;
    }

    @Nullable
    Entry find(Request request) {
        return entries.get(request.key());
    }

    List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    /** Changes which entry answers a request, or with null leaves none. The one before is not released. */
    void substitute(Request request, @Nullable Entry entry) {
        if (entry == null) {
            entries.remove(request.key());
        } else {
            entries.put(request.key(), entry);
        }
        forgetPaths();
    }

    AssetReport report() {
        List<AssetReport.Resident> residents = new ArrayList<>();
        for (Entry entry : entries.values()) {
            residents.add(entry.describe());
        }
        residents.sort((a, b) -> Long.compare(b.bytes(), a.bytes()));
        return new AssetReport(residents);
    }

    /** Returns the asset that a game's path means. From the second time on, this neither searches nor allocates. */
    Entry obtain(String path, Recipe<?, ?> recipe, Locator locator) {
        Map<String, Entry> known = byPath.get(recipe.identity());
        Entry entry = known == null ? null : known.get(path);
        if (entry == null) {
            entry = obtain(new Request(locator.locate(path), recipe), locator);
            byPath.computeIfAbsent(recipe.identity(), type -> new HashMap<>()).put(path, entry);
        }
        return entry;
    }

    /** Forgets what paths have meant, as when the search paths change. */
    void forgetPaths() {
        byPath.clear();
    }

    /** Returns an asset, loading it now if need be. The caller must hold it. */
    Entry obtain(Request request, Locator locator) {
        Entry entry = find(request);
        if (entry != null && !entry.isBuilt()) {
            throw new AssetException("The asset \"" + request.location().path()
                    + "\" refers to itself, directly or through others. Remove one of the references.");
        }
        if (!Limit.REFERENCE_CHAIN.allows(chain + (entry == null ? 1 : entry.chainLength()))) {
            throw new AssetException("The reference to \"" + request.location().path() + "\" passes "
                    + Limit.REFERENCE_CHAIN + ". Have the first file name the later ones itself.");
        }
        return entry != null ? entry : build(request, Draft.parse(loader, locator, request));
    }

    /** Finishes an asset that is not in the cache. The caller must hold it. */
    Entry build(Request request, Draft draft) {
        Entry entry = new Entry(this, request);
        entries.put(request.key(), entry);
        chain++;
        try {
            entry.build(draft);
        } finally {
            chain--;
            if (!entry.isBuilt()) {
                entry.evict();
            }
        }
        reconsider(entry);
        return entry;
    }

    /** Returns a new number, by which a walk over the entries marks those that it has seen. */
    int beginSearch() {
        return ++searches;
    }

    void remove(Entry entry) {
        entries.remove(entry.request.key(), entry);
        forgetPaths();
        doubtful.add(entry);
    }

    /** Notes that an entry may have no holder. */
    void reconsider(Entry entry) {
        doubtful.add(entry);
    }

    /** Releases what nobody holds, and then what only that held. */
    void releaseUnheld() {
        for (Entry entry = doubtful.poll(); entry != null; entry = doubtful.poll()) {
            if (entry.isEvicted()) {
                entry.release();
            } else if (entry.holders.isEmpty()) {
                entry.evict();
            }
        }
    }
}
