package dev.copra.time;

import dev.copra.math.internal.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** When a timer fires, as in {@code Timing.every(0.5f).after(2).times(3)}. Timings are immutable. */
public final class Timing {
    private final float interval;
    private final float delay;
    private final int count;
    private final @Nullable String name;

    private Timing(float interval, float delay, int count, @Nullable String name) {
        this.interval = interval;
        this.delay = delay;
        this.count = count;
        this.name = name;
    }

    /** Fires without end, several times in a frame if the frame is long. An interval of 0 fires once a frame. */
    public static Timing every(float seconds) {
        return new Timing(Require.notNegative(seconds, "interval"), 0, 0, null);
    }

    /** Fires once. */
    public static Timing once(float delaySeconds) {
        return every(0).after(delaySeconds).times(1);
    }

    /** Fires first after this delay, rather than after one interval. */
    public Timing after(float seconds) {
        return new Timing(interval, Require.notNegative(seconds, "delay"), count, name);
    }

    /** Fires this many times in all. Cocos2d-x's {@code repeat} is one less. */
    public Timing times(int total) {
        return new Timing(interval, delay, Require.atLeast(1, total, "times"), name);
    }

    /** Names the timer. Scheduling it replaces the node's timer of the same name. */
    public Timing named(String timerName) {
        return new Timing(interval, delay, count, Objects.requireNonNull(timerName, "name"));
    }

    public float interval() {
        return interval;
    }

    public float delay() {
        return delay;
    }

    /** Returns how many times it fires, or 0 for no end. */
    public int count() {
        return count;
    }

    public @Nullable String name() {
        return name;
    }
}
