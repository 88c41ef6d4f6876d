package dev.copra.assets.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An asset on its way from a file to the cache. It may be parsed on a worker, and then passes to the game thread. */
final class Draft {
    final AssetLoader loader;
    final Locator locator;
    final String kind;
    final List<Request> prefetches = new ArrayList<>();

    /** Negative until the type has counted something. */
    long countedBytes = -1;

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
        return step.get();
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
