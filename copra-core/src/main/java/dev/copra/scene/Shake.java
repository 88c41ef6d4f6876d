package dev.copra.scene;

import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;

/** A jolt that dies away. It draws no random numbers, so shaking the screen cannot change what happens in a game. */
final class Shake {
    // In degrees a second: about 13 and 17 swings, which never fall into step, and are slow enough for 60 frames.
    private static final double SPEED_X = 4721;
    private static final double SPEED_Y = 6073;

    float x;
    float y;

    private final Matrix swing = new Matrix();
    private float distance;
    private float duration = 1;
    private float left;
    private double clock;

    void start(float newDistance, float seconds) {
        if (newDistance >= strength()) {
            distance = newDistance;
            duration = seconds;
            left = seconds;
        }
    }

    void advance(float seconds) {
        if (left > 0) {
            left = Math.max(0, left - seconds);
            clock += seconds;
            x = strength() * sine(SPEED_X);
            y = strength() * sine(SPEED_Y);
        }
    }

    private float strength() {
        return distance * left / duration;
    }

    private float sine(double speed) {
        Degrees.rotation(clock * speed, swing);
        return swing.c;
    }
}
