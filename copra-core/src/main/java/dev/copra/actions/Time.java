package dev.copra.actions;

import dev.copra.math.internal.Require;
import dev.copra.time.internal.FrameClock;

/** The rules of time that every action shares. */
final class Time {
    /**
     * How early a moment counts as reached, in seconds. Three frames of 0.1f fall just short of 0.3f, and without this
     * the action would linger for a fourth.
     */
    static final double SLACK = FrameClock.TOLERANCE;

    static final double ENDLESS = Double.POSITIVE_INFINITY;

    private Time() {}

    static float duration(float seconds) {
        return Require.notNegative(seconds, "An action's duration");
    }

    static boolean reached(double time, double moment) {
        return time >= moment - SLACK;
    }

    /** Removes the slack from a time just before 0 or near the end, so that both ends of a change are exact. */
    static double snap(double time, double duration) {
        if (Math.abs(time - duration) <= SLACK) {
            return duration;
        }
        return time < 0 && time >= -SLACK ? 0 : time;
    }

    /** Returns the share of the duration that has passed. What takes no time is always complete. */
    static float progress(double time, double duration) {
        return duration == 0 ? 1 : (float) time / (float) duration;
    }
}
