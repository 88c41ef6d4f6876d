package dev.copra.assets;

import dev.copra.assets.internal.AssetLoader;
import java.util.List;

/**
 * The files in a game's {@code assets} folder. A path is relative to that folder, as in {@code "levels/1.txt"}, and
 * must match in case on every platform. One that is absolute or leads out of the folder is refused with an
 * {@link AssetException}.
 */
public sealed interface Assets permits AssetLoader {
    /**
     * Returns an asset, loading it the first time. {@code new Sprite(path)} and every other call that takes a path come
     * here. The asset is kept for the rest of the game, with two exceptions:
     *
     * <ul>
     *   <li>Inside {@link AssetScope#run}, it goes to that scope.
     *   <li>If the current scene's scope already holds it, it stays that scene's. A new scene is current from its
     *       constructor until it goes on the stack or the frame ends, and otherwise the running one is. While one
     *       scene gives way to another both are current, and what either holds is kept for both.
     * </ul>
     *
     * @throws AssetException if it, or a file that it refers to, is missing or cannot be read
     */
    <T> T load(String path, AssetType<T> type);

    /** Starts a load into the {@linkplain #gameScope game's scope}. */
    Loading loadInBackground();

    /** Returns the scope that lasts as long as the game, and cannot be closed. */
    AssetScope gameScope();

    /**
     * Makes a scope that lasts until it is closed, or the game restarts.
     *
     * @param name what reports and errors call it
     */
    AssetScope newScope(String name);

    /** Returns what is in memory now. */
    AssetReport report();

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

    /** Returns whether a path finds a file. A folder does not count, and a match in the wrong case gets a warning. */
    boolean exists(String path);

    /**
     * Sets the folders in which paths are looked for, in order. The assets folder itself, written {@code ""}, comes last
     * unless it is listed. What is already loaded stays as it is.
     */
    void setSearchPaths(List<String> folders);

    List<String> getSearchPaths();

    /**
     * Says which variants the game has. Each file comes from the smallest that is sharp enough and has it, or else from
     * the sharpest that has it. Unmarked files count as a variant of scale 1, unless {@link AssetVariant#unmarked} is
     * listed. What is already loaded stays as it is.
     *
     * @param pixelsPerUnit the density to choose for, usually the view's scale
     */
    void setVariants(List<AssetVariant> variants, float pixelsPerUnit);

    /** Returns the pixels to a design unit of the variant that is tried first. */
    float getContentScale();
}
