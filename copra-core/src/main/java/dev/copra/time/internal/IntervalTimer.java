package dev.copra.time.internal;

import dev.copra.math.internal.Decimals;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Timing;

/** Fires as a {@link Timing} says. As in Cocos2d-x, its first frame only starts it, and left-over time carries. */
final class IntervalTimer extends Timer {
    private final Timing timing;
    private final FloatConsumer callback;
    private boolean started;
    private long firings;
    private double elapsed;

    IntervalTimer(TimerGroup group, Timing timing, FloatConsumer callback) {
        super(group, timing.name());
        this.timing = timing;
        this.callback = callback;
    }

    @Override
    void advance(float seconds) {
        if (!started) {
            started = true;
            return;
        }
        elapsed += seconds;
        boolean everyFrame = timing.interval() <= FrameClock.TOLERANCE;
        if (firings == 0 && timing.delay() > 0) {
            if (!consume(timing.delay())) {
                return;
            }
            fire(timing.delay());
        } else if (everyFrame) {
            fire(seconds);
        }
        while (!everyFrame && mayFire() && consume(timing.interval())) {
            fire(timing.interval());
        }
    }

    @Override
    Activity describe() {
        String title = name == null ? "timer" : "timer \"" + name + "\"";
        float wait = firings == 0 && timing.delay() > 0 ? timing.delay() : timing.interval();
        if (timing.count() == 1) {
            return new Activity(title + " once, after " + Decimals.brief(wait) + " s", elapsed, wait);
        }
        String pace = timing.interval() > 0 ? " every " + Decimals.brief(timing.interval()) + " s" : " every frame";
        String left = timing.count() == 0 ? "" : ", " + (timing.count() - firings) + " left";
        return new Activity(title + pace + left, elapsed, wait);
    }

    private boolean consume(float seconds) {
        if (elapsed + FrameClock.TOLERANCE < seconds) {
            return false;
        }
        elapsed -= seconds;
        return true;
    }

    private void fire(float seconds) {
        // Ending first frees the name, so that the last callback can schedule it afresh.
        if (++firings == timing.count()) {
            cancel();
        }
        callback.accept(seconds);
    }
}
