package dev.copra.assets.internal;

import dev.copra.assets.AssetType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An asset in the cache, with those who hold it and what it holds. */
final class Entry {
    final Request request;

    /** Scopes, loads under way, and the entries that depend on this one. Most entries have one. */
    final List<Holder> holders = new ArrayList<>(1);

    private final AssetCache cache;
    private final Holder dependencies;
    private final List<Runnable> releaseActions = new ArrayList<>(0);
    private @Nullable Object value;
    private long memoryBytes;
    private boolean evicted;

    Entry(AssetCache cache, Request request) {
        this.cache = cache;
        this.request = request;
        this.dependencies = new Holder(cache, request.location().path(), this);
    }

    void build(Draft draft) {
        value = draft.build(this);
        memoryBytes = draft.memoryBytes();
    }

    boolean isBuilt() {
        return value != null;
    }

    @SuppressWarnings("unchecked") // The cache found this entry by that type.
    <T> T value(AssetType<T> type) {
        return (T) Objects.requireNonNull(value, type.kind());
    }

    long memoryBytes() {
        return memoryBytes;
    }

    Entry dependOn(Request dependency, Locator locator) {
        if (evicted) {
            throw new IllegalStateException(
                    "The asset \"" + request.location().path() + "\" is used after it was released. Load it again.");
        }
        return dependencies.hold(cache.obtain(dependency, locator));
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
        dependencies.dropAll();
        while (!releaseActions.isEmpty()) {
            releaseActions.remove(releaseActions.size() - 1).run();
        }
    }
}
