package dev.copra.scene.internal;

import dev.copra.input.Key;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/** What the engine, which owns the application and the platform's events, asks of a Director. */
public interface FrameSteps {
    /** Makes this the calling thread's current Director, and returns the one that was. */
    @Nullable
    Director bind();

    /** Puts back what {@link #bind} returned. */
    void unbind(@Nullable Director previous);

    void resize(PlatformEvent.Resize size);

    void setSafeInsets(PlatformEvent.SafeInsets insets);

    void setSystemLanguages(PlatformEvent.SystemLanguages languages);

    void setFullScreen(PlatformEvent.FullScreen state);

    void input(PlatformEvent event);

    /**
     * Tells whether the game has a use for a key that has just been pressed, so that a platform can leave it to the
     * system if not: an action is bound to it, {@code onKey} answered it, or a listener stopped or captured it.
     */
    boolean usesKey(Key key);

    /** Cancels every touch, and releases every key and button. */
    void releaseInput();

    /** Says whether the game has the player's attention. Without it, gamepads only come and go. */
    void setGamepadsHeard(boolean heard);

    /** Forgets all that was on the GPU. It makes no GL call. */
    void contextRecreated();

    /** Leaves the time since the last frame out of the game's. */
    void skipGap();

    /** Runs one frame, at a time on the platform's clock. */
    void frame(long nowNanos);

    /** Says whether frames go to the screen. Without that they still do all that a game can notice. */
    void setDrawing(boolean drawing);

    @Nullable
    Node overlayIfAny();

    /** Draws the tree as it is, with no time passing and no signals. */
    void redraw();

    /** Updates one node while the rest of the game stands still. */
    void updateAlone(Node node, float dt);

    /** Stands in for a frame while stopped: cancels the touches, and writes the saves, which no frame will now do. */
    void idle();

    /** Returns the root that the stats display goes in, in front of the overlay. */
    Node statsLayer();

    Probe newProbe();

    boolean isStopped();

    boolean isEndRequested();

    boolean isRestartRequested();

    /** Exits and drops every scene, listener and timer. */
    void reset();
}
