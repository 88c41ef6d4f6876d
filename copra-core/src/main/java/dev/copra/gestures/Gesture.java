package dev.copra.gestures;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.scene.Component;
import dev.copra.scene.Listener;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows the fingers that come down on its node, even on a button within it. Once it is sure of what they are doing it
 * takes them over, so no tap follows. Times are real, and distances are on the screen and allow for its density.
 */
public abstract sealed class Gesture extends Component permits DoubleTap, LongPress, Swipe, Pinch, Draggable {
    /** In the order that they came down. */
    final List<Finger> fingers = new ArrayList<>();

    private final boolean swallowing;
    private @Nullable Listener listener;
    private @Nullable Handle ticks;

    Gesture(boolean swallowing) {
        this.swallowing = swallowing;
    }

    @Override
    protected void onEnter() {
        listener = getOwner().onTouch(new Tracker()).setIntercepting(true).setSwallowing(swallowing);
    }

    @Override
    protected void onExit() {
        if (listener != null) {
            listener.cancel();
            listener = null;
        }
        abandon();
    }

    void onDown(Finger finger) {}

    void onMoved(Finger finger) {}

    /** The finger has left {@link #fingers}: it was lifted, or else taken away. */
    void onGone(Finger finger, boolean lifted) {}

    /** Runs each frame from a finger's coming down, and returns whether it needs to when all have gone. */
    boolean onFrame() {
        return false;
    }

    /** The gesture has been switched off or has left the scene, so whatever it was waiting for is off. */
    void onAbandoned() {}

    final void takeOver(Finger finger) {
        if (listener != null) {
            listener.takeOver(finger.touch);
        }
    }

    final double now() {
        return getOwner().getDirector().scheduler().getRealTime();
    }

    final void abandon() {
        stopTicks();
        while (!fingers.isEmpty()) {
            onGone(fingers.remove(0), false);
        }
        onAbandoned();
    }

    private void tick() {
        if (!isEnabled() || getOwner().isPaused()) {
            abandon();
        } else if (!onFrame() && fingers.isEmpty()) {
            stopTicks();
        }
    }

    private void stopTicks() {
        if (ticks != null) {
            ticks.cancel();
            ticks = null;
        }
    }

    private final class Tracker implements TouchListener {
        @Override
        public boolean onTouchBegan(Touch touch) {
            if (listener == null || !isEnabled() || !getOwner().isHitAt(touch.x(), touch.y())) {
                return false;
            }
            var finger = new Finger(getOwner().getDirector().view(), touch, listener.screenPositionOf(touch), now());
            fingers.add(finger);
            if (ticks == null) {
                // A component's own updates stop in a pause, when a finger on the glass does not.
                ticks = getOwner().getDirector().beforeDraw().connect(Gesture.this::tick);
            }
            onDown(finger);
            return true;
        }

        @Override
        public void onTouchMoved(Touch touch) {
            Finger finger = follow(touch);
            if (finger != null) {
                onMoved(finger);
            }
        }

        @Override
        public void onTouchEnded(Touch touch) {
            finish(touch, true);
        }

        @Override
        public void onTouchCancelled(Touch touch) {
            finish(touch, false);
        }

        private void finish(Touch touch, boolean lifted) {
            Finger finger = follow(touch);
            if (finger != null) {
                fingers.remove(finger);
                onGone(finger, lifted);
            }
        }

        private @Nullable Finger follow(Touch touch) {
            if (!isEnabled()) {
                abandon();
            }
            for (Finger finger : fingers) {
                if (finger.touch.index() == touch.index() && listener != null) {
                    finger.moveTo(touch, listener.screenPositionOf(touch));
                    return finger;
                }
            }
            return null;
        }
    }
}
