package dev.copra.assets;

import dev.copra.assets.internal.AssetLoader;

/**
 * The files in a game's {@code assets} folder. A path is relative to that folder, as in {@code "levels/1.txt"}, and
 * must match in case on every platform. One that is absolute or leads out of the folder is refused with an
 * {@link AssetException}.
 */
public sealed interface Assets permits AssetLoader {
    /**
     * Reads a file.
     *
     * @throws AssetException if it is missing or cannot be read
     */
    byte[] bytes(String path);

    /**
     * Reads a UTF-8 file, without its byte-order mark.
     *
     * @throws AssetException if it is missing, cannot be read or is not UTF-8
     */
    String text(String path);

    /** Returns whether there is a file at this path. A folder does not count. */
    boolean exists(String path);
}
