package dev.copra.assets.internal;

import dev.copra.assets.AssetReport;
import dev.copra.assets.AssetType;
import dev.copra.math.internal.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An asset in the cache, with those who hold it and what it holds. */
final class Entry {
    final Request request;

    /** Scopes, loads under way, and the entries that depend on this one. Most entries have one. */
    final List<Holder> holders = new ArrayList<>(1);

    /** The paths of the files that it was read from, not counting those of the assets that it depends on. */
    List<String> files = List.of();

    private final AssetCache cache;
    private final Holder dependencies;
    private final List<Runnable> releaseActions = new ArrayList<>(0);
    private final List<LongUnaryOperator> uploads = new ArrayList<>(0);
    private @Nullable Object value;
    private long memoryBytes;
    private long dependencyBytes;
    private int chainLength = 1;
    private int lastSearch;
    private boolean uploaded;
    private boolean evicted;

    Entry(AssetCache cache, Request request) {
        this.cache = cache;
        this.request = request;
        this.dependencies = new Holder(cache, request.location().path(), this);
    }

    void build(Draft draft) {
        value = draft.build(this);
        files = draft.files;
        memoryBytes = draft.memoryBytes();
    }

    long memoryBytes() {
        return memoryBytes;
    }

    /** Counts the assets in the longest chain of references that starts with this one. */
    int chainLength() {
        return chainLength;
    }

    boolean isBuilt() {
        return value != null;
    }

    @SuppressWarnings("unchecked") // The cache found this entry by that type.
    <T> T value(AssetType<T> type) {
        return (T) Objects.requireNonNull(value, type.kind());
    }

    AssetReport.Resident describe() {
        List<String> names = new ArrayList<>();
        for (Holder holder : holders) {
            names.add(holder.name);
        }
        return new AssetReport.Resident(
                request.location().path(), request.recipe().kind(), memoryBytes, names);
    }

    /** Tells whether a holder keeps this asset, or one that depends on it. */
    boolean isHeldBy(Holder holder) {
        return isHeldBy(holder, cache.beginSearch());
    }

    /** Assets that share dependencies have far more ways between them than there are assets, so none is seen twice. */
    boolean isHeldBy(Holder holder, int search) {
        if (lastSearch == search) {
            return false;
        }
        lastSearch = search;
        for (int i = 0; i < holders.size(); i++) {
            if (holders.get(i).isKeptBy(holder, search)) {
                return true;
            }
        }
        return false;
    }

    void onUpload(LongUnaryOperator upload) {
        uploads.add(upload);
    }

    /** Sends the GPU more of this asset and its dependencies. Less than {@code maxBytes} means that nothing is left. */
    long upload(long maxBytes) {
        long sent = 0;
        while (sent < maxBytes && !uploads.isEmpty()) {
            long part = uploads.get(0).applyAsLong(maxBytes - sent);
            sent += part;
            if (part == 0) {
                uploads.remove(0);
            }
        }
        if (sent < maxBytes && !uploaded) {
            sent += dependencies.upload(maxBytes - sent);
            uploaded = sent < maxBytes;
        }
        return sent;
    }

    Entry dependOn(Request dependency, Locator locator) {
        if (evicted) {
            throw new IllegalStateException(
                    "The asset \"" + request.location().path() + "\" is used after it was released. Load it again.");
        }
        Entry needed = cache.obtain(dependency, locator);
        if (!dependencies.holds(needed)) {
            checkMemory(request, dependencyBytes + needed.memoryBytes);
            dependencyBytes += needed.memoryBytes;
            chainLength = Math.max(chainLength, needed.chainLength + 1);
            uploaded = false;
        }
        return dependencies.hold(needed);
    }

    /** Refuses an asset that has come to need this much. A small file can name one large picture in many ways. */
    static void checkMemory(Request request, long bytes) {
        if (!Limit.ASSET_MEMORY.allows(bytes)) {
            throw request.origin().error("it needs more memory than " + Limit.ASSET_MEMORY + ". Split it up.");
        }
    }

    /** As {@link #checkMemory(Request, long)}, for this asset with its dependencies so far. */
    void checkMemory(long ownBytes) {
        checkMemory(request, ownBytes + dependencyBytes);
    }

    void onRelease(Runnable action) {
        releaseActions.add(Objects.requireNonNull(action, "action"));
    }

    boolean isEvicted() {
        return evicted;
    }

    /** Takes this out of the cache, with all that depends on it. They are released when the frame ends. */
    void evict() {
        if (evicted) {
            return;
        }
        evicted = true;
        cache.remove(this);
        for (Holder holder : List.copyOf(holders)) {
            holder.lose(this);
        }
    }

    /** Frees what the asset took, last first, and lets go of its dependencies. */
    void release() {
        value = null;
        uploads.clear();
        dependencies.dropAll();
        while (!releaseActions.isEmpty()) {
            releaseActions.remove(releaseActions.size() - 1).run();
        }
    }
}
