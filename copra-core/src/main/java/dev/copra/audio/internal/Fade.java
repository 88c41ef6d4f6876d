package dev.copra.audio.internal;

import dev.copra.math.internal.Require;
import dev.copra.time.internal.FrameClock;

/** A level from 0 to 1, which may be on its way to another. */
final class Fade {
    private float value = 1;
    private float target = 1;
    private double secondsLeft;

    float value() {
        return value;
    }

    boolean isDone() {
        return secondsLeft == 0;
    }

    void set(float level) {
        start(level, 0);
    }

    void start(float level, float seconds) {
        Require.notNegative(seconds, "seconds");
        target = Require.within(0, 1, level, "volume");
        secondsLeft = seconds;
        advance(0);
    }

    void advance(double seconds) {
        if (seconds >= secondsLeft - FrameClock.TOLERANCE) {
            value = target;
            secondsLeft = 0;
        } else {
            value += (float) ((target - value) * seconds / secondsLeft);
            secondsLeft -= seconds;
        }
    }
}
