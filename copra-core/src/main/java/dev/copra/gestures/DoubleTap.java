package dev.copra.gestures;

import dev.copra.input.Touch;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hears two quick taps in one place, or a double click. The node's {@code onTap} still hears each of them; to hear only
 * the taps that stay single, use {@link #onSingleTap}. Nodes behind do not get the touches.
 */
public final class DoubleTap extends Gesture {
    /** The most seconds from lifting the first finger to putting down the second. */
    private static final double MAX_GAP = 0.3;

    /** The most points between the two. */
    private static final float MAX_DISTANCE = 48;

    private final Consumer<Touch> onDoubleTap;
    private Consumer<Touch> onSingleTap = touch -> {};
    private @Nullable Finger first;
    private double firstLiftedAt;

    public DoubleTap(Consumer<Touch> onDoubleTap) {
        super(true);
        this.onDoubleTap = Objects.requireNonNull(onDoubleTap, "onDoubleTap");
    }

    /** Calls back for a tap that no second one follows, which takes 0.3 s to tell. */
    public DoubleTap onSingleTap(Consumer<Touch> callback) {
        onSingleTap = Objects.requireNonNull(callback, "callback");
        return this;
    }

    @Override
    void onGone(Finger finger, boolean lifted) {
        boolean isTap = lifted && !finger.strayed && now() - finger.downTime < LongPress.USUAL_SECONDS;
        Finger before = first;
        first = null;
        if (isTap && before != null && follows(finger, before)) {
            onDoubleTap.accept(finger.touch);
            return;
        }
        if (isTap) {
            first = finger;
            firstLiftedAt = now();
        }
        if (lifted && before != null) {
            onSingleTap.accept(before.touch);
        }
    }

    @Override
    boolean onFrame() {
        Finger waiting = first;
        if (waiting != null && fingers.isEmpty() && now() - firstLiftedAt > MAX_GAP) {
            first = null;
            onSingleTap.accept(waiting.touch);
        }
        return first != null;
    }

    @Override
    void onAbandoned() {
        first = null;
    }

    /** Two fingers that were down together are not one finger tapping twice. */
    private boolean follows(Finger second, Finger before) {
        return second.downTime >= firstLiftedAt
                && second.downTime - firstLiftedAt <= MAX_GAP
                && second.startPoint.distanceTo(before.startPoint) <= MAX_DISTANCE;
    }
}
