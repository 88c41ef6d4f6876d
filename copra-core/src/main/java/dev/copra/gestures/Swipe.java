package dev.copra.gestures;

import dev.copra.math.Direction;
import dev.copra.math.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears a quick stroke that begins on the node, as soon as it is long enough. Directions are the screen's. */
public final class Swipe extends Gesture {
    /** A swipe covers this many points within this many seconds. */
    private static final float DISTANCE = 40;

    private static final double SECONDS = 0.25;

    private final Consumer<Direction> onSwipe;
    private List<Direction> directions = List.of(Direction.values());
    private @Nullable Finger watched;

    // Where the stroke is measured from. It moves up, so that a finger may rest before it swipes.
    private Vec2 origin = Vec2.ZERO;
    private double originTime;

    public Swipe(Consumer<Direction> onSwipe) {
        super(false);
        this.onSwipe = Objects.requireNonNull(onSwipe, "onSwipe");
    }

    /** Leaves strokes in all other directions alone, as for the scroll view that the node is in. */
    public Swipe setDirections(Direction... wanted) {
        directions = List.of(wanted);
        return this;
    }

    @Override
    void onDown(Finger finger) {
        // Two fingers are more likely a pinch.
        watched = fingers.size() == 1 ? finger : null;
        measureFrom(finger);
    }

    @Override
    void onMoved(Finger finger) {
        Vec2 stroke = finger.point.minus(origin);
        if (finger != watched || stroke.length() < DISTANCE) {
            return;
        }
        Direction direction = directionOf(stroke);
        measureFrom(finger);
        if (directions.contains(direction)) {
            watched = null;
            takeOver(finger);
            onSwipe.accept(direction);
        }
    }

    @Override
    void onGone(Finger finger, boolean lifted) {
        if (lifted) {
            onMoved(finger);
        }
        if (finger == watched) {
            watched = null;
        }
    }

    @Override
    boolean onFrame() {
        if (watched != null && now() - originTime > SECONDS) {
            measureFrom(watched);
        }
        return false;
    }

    private void measureFrom(Finger finger) {
        origin = finger.point;
        originTime = now();
    }

    private static Direction directionOf(Vec2 stroke) {
        if (Math.abs(stroke.x()) > Math.abs(stroke.y())) {
            return stroke.x() > 0 ? Direction.RIGHT : Direction.LEFT;
        }
        return stroke.y() > 0 ? Direction.UP : Direction.DOWN;
    }
}
