package dev.copra.gestures;

import dev.copra.input.Touch;
import dev.copra.math.Vec2;
import dev.copra.scene.View;

/** A finger that a gesture follows. Its points are pixels at a density of 1, y up: much the same size on any screen. */
final class Finger {
    /** How many points a finger may wander and still be at rest. */
    static final float SLOP = 10;

    final double downTime;
    final Vec2 startPoint;

    /** In the world of the gesture's node. */
    Touch touch;

    /** In the screen's space, which no camera changes. */
    Vec2 onScreen;

    Vec2 point;

    /** Whether it has ever been beyond the slop. */
    boolean strayed;

    private final View view;

    Finger(View view, Touch touch, Vec2 onScreen, double downTime) {
        this.view = view;
        this.touch = touch;
        this.onScreen = onScreen;
        this.downTime = downTime;
        startPoint = toPoints(view, onScreen);
        point = startPoint;
    }

    void moveTo(Touch newTouch, Vec2 newOnScreen) {
        touch = newTouch;
        onScreen = newOnScreen;
        point = toPoints(view, newOnScreen);
        strayed |= point.distanceTo(startPoint) > SLOP;
    }

    private static Vec2 toPoints(View view, Vec2 at) {
        return new Vec2(at.x() * view.getScaleX(), at.y() * view.getScaleY()).times(1 / view.getDensity());
    }
}
