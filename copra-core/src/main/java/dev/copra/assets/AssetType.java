package dev.copra.assets;

import dev.copra.assets.internal.Recipe;
import java.io.IOException;

/**
 * A kind of asset, and how to make one from a file. Keep a type in a constant: assets are cached by their type and path.
 *
 * <pre>{@code
 * static final AssetType<Level> TYPE = AssetType.of("a level", file -> {
 *     DataValue level = file.json();
 *     return new Level(level.get("name").asString(), file.load(level.get("sky").asString(), Texture.TYPE));
 * });
 * }</pre>
 *
 * <p>A reader reports a bad file by throwing what an {@code error} method returns. An {@link IOException} or an
 * {@link IllegalArgumentException} will do too, and its message becomes the cause.
 *
 * @param <T> what is made, which everyone who loads the same file shares
 */
public sealed interface AssetType<T> permits Recipe {
    /**
     * Describes an asset that is made in one step, on the game thread.
     *
     * @param kind completes "cannot be read as", as in {@code "a tile map"}
     */
    static <T> AssetType<T> of(String kind, Reader<T> reader) {
        return of(kind, file -> file, (file, same) -> reader.read(file));
    }

    /**
     * Describes an asset whose slow part can be done in the background. The parser may run on any thread, so it must
     * touch nothing but its file. The builder runs afterwards, on the game thread.
     */
    static <P, T> AssetType<T> of(String kind, Reader<P> parser, Builder<P, T> builder) {
        return new Recipe<>(kind, parser, builder);
    }

    String kind();

    /**
     * Returns a type that shares its cache with every other of the same kind and an equal key. It is for a type that
     * has options, and so cannot be a constant.
     */
    AssetType<T> withKey(Object key);

    /** Makes something of a file. */
    @FunctionalInterface
    interface Reader<T> {
        T read(AssetFile file) throws IOException;
    }

    /** Makes an asset of what its parser returned. */
    @FunctionalInterface
    interface Builder<P, T> {
        T build(AssetFile file, P parsed) throws IOException;
    }
}
