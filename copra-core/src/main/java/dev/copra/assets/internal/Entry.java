package dev.copra.assets.internal;

import dev.copra.assets.AssetReport;
import dev.copra.assets.AssetType;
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

    private final AssetCache cache;
    private final Holder dependencies;
    private final List<Runnable> releaseActions = new ArrayList<>(0);
    private final List<LongUnaryOperator> uploads = new ArrayList<>(0);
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
        for (int i = 0; i < holders.size(); i++) {
            if (holders.get(i).isKeptBy(holder)) {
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
        return sent < maxBytes ? sent + dependencies.upload(maxBytes - sent) : sent;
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
        uploads.clear();
        dependencies.dropAll();
        while (!releaseActions.isEmpty()) {
            releaseActions.remove(releaseActions.size() - 1).run();
        }
    }
}
