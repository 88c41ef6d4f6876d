package dev.copra.scene;

import dev.copra.graphics.Texture;
import dev.copra.math.Ease;
import dev.copra.math.internal.Require;
import dev.copra.time.FloatConsumer;
import java.util.Objects;

/**
 * An animated change from one scene to another. Both scenes run while it lasts, and input is held back. It takes real
 * time, so it also plays while the game is paused or slowed. A transition is an immutable description, and can be used
 * any number of times.
 */
public abstract class Transition {
    private final float duration;

    /** Makes a transition that lasts this many seconds of real time. */
    protected Transition(float seconds) {
        duration = Require.notNegative(seconds, "duration");
    }

    /** Returns the length in seconds. */
    public final float duration() {
        return duration;
    }

    /** Returns this transition along a curve, in place of any that it has. A curve that overshoots is cut off. */
    public final Transition ease(Ease ease) {
        Transition plain = this instanceof EasedTransition eased ? eased.plain : this;
        return new EasedTransition(plain, Objects.requireNonNull(ease, "ease"));
    }

    /**
     * Begins one playing. The incoming scene is in front of the outgoing one. Whatever the transition changes of their
     * position, rotation, scale, opacity and visibility is undone afterwards.
     *
     * @param cover an empty node as large as the scenes and in front of both, which is thrown away afterwards
     * @return what shows a moment of the transition, given its progress from 0 to 1
     */
    protected abstract FloatConsumer begin(Scene outgoing, Scene incoming, Node cover);

    /**
     * Hides one of the two scenes, and returns a live picture of it instead, to cut up or bend in the cover. The
     * picture is opaque, shows the view's visible rectangle, and lasts until the transition ends. Call this in
     * {@link #begin}.
     *
     * @throws IllegalStateException outside a transition
     */
    protected static Texture pictureOf(Scene scene) {
        TransitionRun run = scene.getDirector().loop.scenes.transition();
        if (run == null) {
            throw new IllegalStateException("A scene's picture can be taken only during a transition.");
        }
        return run.pictureOf(scene);
    }
}
