package dev.copra.gestures;

import dev.copra.input.Touch;
import dev.copra.math.internal.Require;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears a finger that rests on the node, while it is still down. Nodes behind do not get the touch. */
public final class LongPress extends Gesture {
    static final float USUAL_SECONDS = 0.5f;

    private final Consumer<Touch> onLongPress;
    private float seconds = USUAL_SECONDS;
    private @Nullable Finger waiting;

    public LongPress(Consumer<Touch> onLongPress) {
        super(true);
        this.onLongPress = Objects.requireNonNull(onLongPress, "onLongPress");
    }

    /** Sets how long the finger must rest, which is half a second at first. */
    public LongPress setSeconds(float newSeconds) {
        seconds = Require.positive(newSeconds, "seconds");
        return this;
    }

    @Override
    void onDown(Finger finger) {
        if (waiting == null) {
            waiting = finger;
        }
    }

    @Override
    void onGone(Finger finger, boolean lifted) {
        if (finger == waiting) {
            waiting = null;
        }
    }

    @Override
    boolean onFrame() {
        Finger finger = waiting;
        if (finger != null && !finger.strayed && now() - finger.downTime >= seconds) {
            waiting = null;
            takeOver(finger);
            onLongPress.accept(finger.touch);
        }
        return false;
    }
}
