package dev.copra.assets;

import dev.copra.assets.internal.Scope;
import java.util.function.Supplier;

/**
 * Keeps assets in memory for a part of the game. Scopes share what they load. An asset is released at the end of the
 * frame in which the last scope that holds it closes, and using it after that fails with its name.
 *
 * <p>Once closed, a scope throws {@link IllegalStateException} from the calls that would add to it.
 */
public sealed interface AssetScope extends AutoCloseable permits Scope {
    String name();

    /**
     * Returns an asset, loading it if need be, and holds it.
     *
     * @throws AssetException if it, or a file that it refers to, is missing or cannot be read
     */
    <T> T load(String path, AssetType<T> type);

    /** Starts a load into this scope. Say what to load on the result, in this frame. */
    Loading loadInBackground();

    /** Runs code now, and holds all that it loads by path, as with {@code new Sprite("hero.png")}. */
    void run(Runnable code);

    /** Like {@link #run}, for code that makes something: {@code scope.call(() -> new Sprite("boss.png"))}. */
    <T> T call(Supplier<T> code);

    /** Holds all that another scope holds now, as a level does with what its loading screen has loaded. */
    void holdAll(AssetScope other);

    boolean isClosed();

    /** Cancels this scope's loads, and lets go of its assets. It does nothing the second time. */
    @Override
    void close();
}
