package dev.copra.assets;

import dev.copra.assets.internal.AssetLoader;

/**
 * The files in a game's {@code assets} folder. A path is relative to that folder, as in {@code "levels/1.txt"}, and
 * must match in case on every platform. One that is absolute or leads out of the folder is refused with an
 * {@link AssetException}.
 */
public sealed interface Assets permits AssetLoader {
    /**
     * Returns an asset, loading it the first time.
     *
     * @throws AssetException if it, or a file that it refers to, is missing or cannot be read
     */
    <T> T load(String path, AssetType<T> type);

    /**
     * Reads a file to parse, without caching it. It can open other files, but not load them.
     *
     * @throws AssetException if it is missing or cannot be read
     */
    AssetFile open(String path);

    /**
     * Reads a file.
     *
     * @throws AssetException if it is missing or cannot be read
     */
    byte[] bytes(String path);

    /**
     * Reads a text file, as {@link AssetFile#text()} decodes it.
     *
     * @throws AssetException if it is missing or cannot be read
     */
    String text(String path);

    /** Returns whether there is a file at this path. A folder does not count. */
    boolean exists(String path);
}
