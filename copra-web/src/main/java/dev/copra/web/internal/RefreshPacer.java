package dev.copra.web.internal;

import dev.copra.time.internal.FramePacer;

/**
 * Chooses the refreshes on which a frame runs. A browser calls on every refresh and never tells the rate, so that is
 * measured from the calls. Times are the browser's, in milliseconds.
 */
final class RefreshPacer {
    private static final int GAPS_PER_MEASUREMENT = 30;

    /** Some browsers round their clock to this. */
    private static final double CLOCK_STEP = 1;

    private final FramePacer pacer = new FramePacer();
    private boolean capped;

    private double first;
    private double previous;
    private double shortestGap;
    private double longestGap;
    private int gaps = -1;

    static long toNanos(double millis) {
        return (long) (millis * 1e6);
    }

    void setFrameInterval(double seconds) {
        if (!capped) {
            pacer.restart();
        }
        capped = seconds > 0;
        pacer.setFrameInterval(seconds);
    }

    /** Makes the next refresh run a frame, however long the interval. */
    void hurry() {
        pacer.restart();
    }

    /** Takes every refresh in turn, and tells whether it gets a frame. */
    boolean isDue(double now) {
        measure(now);
        if (!capped) {
            return true;
        }
        long nanos = toNanos(now);
        if (pacer.nanosUntilPresent(nanos) > 0) {
            return false;
        }
        pacer.presented(nanos, nanos);
        return true;
    }

    private void measure(double now) {
        if (gaps >= 0) {
            shortestGap = Math.min(shortestGap, now - previous);
            longestGap = Math.max(longestGap, now - previous);
        }
        previous = now;
        gaps++;
        // Only an even run shows the rate: a long gap is a missed refresh, or a spell in the background.
        boolean even = longestGap <= 1.25 * shortestGap + CLOCK_STEP;
        if (even && gaps == GAPS_PER_MEASUREMENT && now > first) {
            pacer.setDisplay(1000 * gaps / (now - first), true);
        }
        if (!even || gaps % GAPS_PER_MEASUREMENT == 0) {
            first = now;
            gaps = 0;
            shortestGap = Double.POSITIVE_INFINITY;
            longestGap = 0;
        }
    }
}
