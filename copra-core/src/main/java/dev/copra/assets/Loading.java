package dev.copra.assets;

import dev.copra.assets.internal.Batch;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Handle;
import java.util.List;
import java.util.function.Consumer;

/**
 * Assets on their way into a scope, while the game goes on. Each is read and decoded in the background, and its
 * pictures go to the GPU a part in each frame. When all is done, loading them by path takes no time.
 *
 * <pre>{@code
 * assetScope().loadInBackground()
 *         .add(Texture.TYPE, "sky.png", "hills.png")
 *         .onProgress(part -> bar.setScale(part, 1))
 *         .onFinish(this::begin);
 * }</pre>
 *
 * <p>Listeners are called at the start of a later frame, on the game thread, even while the game is paused. Adding
 * anything to a load that is no longer {@linkplain #isActive active} throws {@link IllegalStateException}.
 */
public sealed interface Loading extends Handle permits Batch {
    /** Adds assets. In a browser, the groups that they are in are downloaded first. */
    Loading add(AssetType<?> type, String... paths);

    /** Downloads a group named in {@code on-demand.txt}, and loads nothing. Only a browser has anything to do. */
    Loading download(String group);

    /** Calls a listener in each frame in which {@link #progress} has grown. */
    Loading onProgress(FloatConsumer listener);

    /** Calls a listener once everything has loaded. */
    Loading onFinish(Runnable listener);

    /**
     * Calls a listener instead of {@link #onFinish}, once everything has been tried, with the first of the
     * {@link #failures}. With no such listener the frame throws it, which ends the game.
     */
    Loading onFailure(Consumer<AssetException> listener);

    /** Returns how far it has come, from 0 to 1. It never falls, and reaches 1 only at the end. */
    float progress();

    /** Returns the failures so far, in the order that their assets were added. */
    List<AssetException> failures();

    /** Stops loading, and calls no more listeners. What has already loaded stays in the scope. */
    @Override
    void cancel();
}
