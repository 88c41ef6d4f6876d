package dev.copra.assets.internal;

import dev.copra.assets.AssetType;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** The two steps that make one kind of asset. */
public final class Recipe<P, T> implements AssetType<T> {
    private final String kind;
    private final Reader<P> parser;
    private final Builder<P, T> builder;
    private final Object identity;

    public Recipe(String kind, Reader<P> parser, Builder<P, T> builder) {
        this(kind, parser, builder, new Object());
    }

    private Recipe(String kind, Reader<P> parser, Builder<P, T> builder, Object identity) {
        this.kind = Objects.requireNonNull(kind, "kind");
        this.parser = Objects.requireNonNull(parser, "parser");
        this.builder = Objects.requireNonNull(builder, "builder");
        this.identity = identity;
    }

    static <T> Recipe<?, T> of(AssetType<T> type) {
        return (Recipe<?, T>) Objects.requireNonNull(type, "type");
    }

    @Override
    public String kind() {
        return kind;
    }

    @Override
    public AssetType<T> withKey(Object key) {
        return new Recipe<>(kind, parser, builder, List.of(kind, key));
    }

    @Override
    public String toString() {
        return kind;
    }

    /** Returns what the cache knows this type by. */
    Object identity() {
        return identity;
    }

    /** Takes the first step, on any thread, and returns the second, for the game thread. */
    Supplier<T> parse(OpenFile file) {
        P parsed = attempt(file, parser);
        return () -> Objects.requireNonNull(attempt(file, same -> builder.build(file, parsed)), "the asset");
    }

    private static <R> R attempt(OpenFile file, Reader<R> step) {
        return file.withinMemory(() -> {
            try {
                return step.read(file);
            } catch (IOException | IllegalArgumentException e) {
                throw file.error(e);
            }
        });
    }
}
