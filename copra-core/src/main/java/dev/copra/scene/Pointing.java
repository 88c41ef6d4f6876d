package dev.copra.scene;

import dev.copra.input.MouseMoved;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseReleased;
import dev.copra.input.MouseScrolled;
import dev.copra.input.Touch;
import dev.copra.math.Affine;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Restates touches and mouse events, which arrive in the screen's space, for a listener that is seen through a camera. */
final class Pointing {
    private Pointing() {}

    /** Tells whether a touch began in a viewport through which the listener's node is seen. */
    static boolean concerns(Listener listener, Touch touch) {
        return !isViewed(listener) || Optics.screenToWorldAt(listener.node, touch.startX(), touch.startY()) != null;
    }

    /** A touch stays with the camera that it began in, so a drag does not jump at the edge of a viewport. */
    static Touch asSeenBy(Listener listener, Touch touch) {
        if (!isViewed(listener)) {
            return touch;
        }
        Affine toWorld = toWorld(listener, touch.startX(), touch.startY());
        Vec2 now = toWorld.apply(touch.x(), touch.y());
        Vec2 previous = toWorld.apply(touch.previousX(), touch.previousY());
        Vec2 start = toWorld.apply(touch.startX(), touch.startY());
        return new Touch(touch.index(), now.x(), now.y(), previous.x(), previous.y(), start.x(), start.y());
    }

    /** Returns those of some touches that concern a listener or that it holds. */
    static List<Touch> asSeenBy(Listener listener, List<Touch> touches) {
        if (!isViewed(listener)) {
            return touches;
        }
        List<Touch> seen = new ArrayList<>();
        for (Touch touch : touches) {
            if ((listener.heldTouches & 1 << touch.index()) != 0 || concerns(listener, touch)) {
                seen.add(asSeenBy(listener, touch));
            }
        }
        return Collections.unmodifiableList(seen);
    }

    /** Returns the event to deliver, or null if it is a press or a turn of the wheel outside the viewports. */
    static @Nullable Object eventAsSeenBy(Listener listener, Object event) {
        if (event instanceof MouseMoved move && isViewed(listener)) {
            Vec2 at = toWorld(listener, move.x(), move.y()).apply(move.x(), move.y());
            return new MouseMoved(at.x(), at.y());
        } else if (event instanceof MouseReleased release && isViewed(listener)) {
            Vec2 at = toWorld(listener, release.x(), release.y()).apply(release.x(), release.y());
            return new MouseReleased(release.button(), at.x(), at.y());
        } else if (event instanceof MousePressed press && isViewed(listener)) {
            Vec2 at = inViewport(listener, press.x(), press.y());
            return at == null ? null : new MousePressed(press.button(), at.x(), at.y());
        } else if (event instanceof MouseScrolled wheel && isViewed(listener)) {
            Vec2 at = inViewport(listener, wheel.x(), wheel.y());
            return at == null ? null : new MouseScrolled(at.x(), at.y(), wheel.amountX(), wheel.amountY());
        }
        return event;
    }

    static boolean isViewed(Listener listener) {
        return listener.node != null
                && !listener.node.stage.cameras.isEmpty()
                && Optics.viewerOf(listener.node) != null;
    }

    private static @Nullable Vec2 inViewport(Listener listener, float screenX, float screenY) {
        Affine toWorld = Optics.screenToWorldAt(listener.node, screenX, screenY);
        return toWorld == null ? null : toWorld.apply(screenX, screenY);
    }

    private static Affine toWorld(Listener listener, float screenX, float screenY) {
        Affine toWorld = Optics.screenToWorldAt(listener.node, screenX, screenY);
        return toWorld == null ? Optics.worldToScreen(listener.node).inverse() : toWorld;
    }
}
