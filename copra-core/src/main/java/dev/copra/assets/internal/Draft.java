package dev.copra.assets.internal;

import dev.copra.math.internal.Limit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An asset on its way from a file to the cache. It may be parsed on a worker, and then passes to the game thread. */
final class Draft {
    final AssetLoader loader;
    final Locator locator;
    final String kind;
    final Set<Request> prefetches = new LinkedHashSet<>();

    /** The paths of the files that have been read for it. */
    final List<String> files = new ArrayList<>(1);

    /** Negative until the type has counted something. */
    private long countedBytes = -1;

    /** Only loading is held to a limit. A file that a game keeps open may open others for as long as it likes. */
    private boolean loading;

    private long partBytes;

    private int fileBytes;
    private @Nullable Supplier<?> builder;
    private @Nullable Throwable failure;
    private @Nullable Entry entry;

    Draft(AssetLoader loader, Locator locator, String kind) {
        this.loader = loader;
        this.locator = locator;
        this.kind = kind;
    }

    /** Reads and parses a file. Any thread may call it. */
    static Draft parse(AssetLoader loader, Locator locator, Request request) {
        Draft draft = new Draft(loader, locator, request.recipe().kind());
        OpenFile file = OpenFile.read(request.location(), draft);
        draft.fileBytes = file.bytes().length;
        draft.loading = true;
        draft.builder = request.recipe().parse(file);
        return draft;
    }

    /** Carries a parser's failure from a worker to the game thread. */
    static Draft failed(AssetLoader loader, Locator locator, Throwable failure) {
        Draft draft = new Draft(loader, locator, "");
        draft.failure = failure;
        return draft;
    }

    Draft orThrow() {
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure instanceof Error error) {
            throw error;
        }
        return this;
    }

    Object build(Entry target) {
        Supplier<?> step = Objects.requireNonNull(builder);
        builder = null;
        entry = target;
        Object built = step.get();
        loading = false;
        return built;
    }

    /** Counts a file that the asset has opened, and tells whether it may. */
    boolean allowsPart(int bytes) {
        partBytes += bytes;
        return !loading || Limit.PARTS.allows(partBytes);
    }

    void countMemory(long bytes) {
        countedBytes = Math.max(0, countedBytes) + bytes;
        if (loading && entry != null) {
            entry.checkMemory(countedBytes);
        }
    }

    long memoryBytes() {
        return countedBytes < 0 ? fileBytes : countedBytes;
    }

    Entry entry() {
        if (entry == null) {
            throw new IllegalStateException("A parser, or a file that is only opened, cannot load or release anything."
                    + " Do that in an AssetType's builder, and call prefetch from its parser.");
        }
        return entry;
    }
}
