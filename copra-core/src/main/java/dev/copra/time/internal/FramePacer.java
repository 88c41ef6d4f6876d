package dev.copra.time.internal;

/**
 * Decides when frames start and when they are shown. It never waits and has no clock: the platform passes in readings of
 * one monotonic clock, in nanoseconds, and does the waiting.
 *
 * <p>A frame lasts the fewest whole refreshes that are not shorter than the frame interval, so that gaps are even: a cap
 * of 60 gives 60 frames a second at 120 Hz, 45 at 90 Hz and 48 at 144 Hz. Where there is no vsync, or the refresh rate
 * is unknown, a frame lasts exactly the interval.
 *
 * <p>A loop that swaps buffers waits out {@link #nanosUntilFrame}, draws, waits out {@link #nanosUntilPresent}, swaps,
 * and calls {@link #presented}. Waiting after drawing gives the game the whole interval to work in. A loop that is
 * called on every refresh instead skips the calls at which {@code nanosUntilPresent} is above 0.
 */
public final class FramePacer {
    private static final double NANOS_PER_SECOND = 1e9;
    private static final double ASSUMED_HERTZ = 60;

    /** Keeps the sums far from overflow. */
    private static final double LONGEST_INTERVAL_SECONDS = 86_400;

    /** How far a display may be from its nominal rate: a cap of 60 must not halve the rate of a 60.05 Hz panel. */
    private static final double RATE_TOLERANCE = 0.02;

    /** Drivers queue a few frames before a swap blocks. Running further ahead than this means that none will. */
    private static final int DEEPEST_QUEUE = 4;

    /** The earliest that a frame is drawn before it is shown, so that a long interval does not show stale pictures. */
    private static final long LONGEST_LEAD = 50_000_000;

    private long refresh = Math.round(NANOS_PER_SECOND / ASSUMED_HERTZ);
    private boolean refreshKnown;
    private boolean vsync;
    private long interval;

    private long period = refresh;
    private boolean running;
    private long deadline;

    /** When the display would be done with the frames so far, if it showed each for one refresh. */
    private long displayBusyUntil;

    /**
     * Describes the display. Call it again when that may have changed; it also gives a vsync that was found not to work
     * another chance.
     *
     * @param hertz the refresh rate, or 0 if unknown
     * @param vsync whether the driver agreed to hold swaps until a refresh
     */
    public void setDisplay(double hertz, boolean vsync) {
        refreshKnown = hertz >= 1;
        refresh = Math.round(NANOS_PER_SECOND / (refreshKnown ? hertz : ASSUMED_HERTZ));
        this.vsync = vsync && refreshKnown;
        choosePeriod();
    }

    /** Asks for frames no closer than {@code seconds} apart, from the next one shown. 0 means every refresh. */
    public void setFrameInterval(double seconds) {
        interval = Math.round(Math.min(seconds, LONGEST_INTERVAL_SECONDS) * NANOS_PER_SECOND);
        choosePeriod();
    }

    /** Forgets the deadline after a break in drawing, so that the next frame is due at once. */
    public void restart() {
        running = false;
    }

    /** How long to wait before starting the next frame; 0 unless the interval is long. */
    public long nanosUntilFrame(long now) {
        return Math.max(0, nanosUntilPresent(now) - LONGEST_LEAD);
    }

    /** How long to hold a finished frame before swapping; 0 if the swap itself does the waiting. */
    public long nanosUntilPresent(long now) {
        return running && !isPacedBySwap() ? Math.max(0, deadline - now) : 0;
    }

    /** Reports when the swap was called and when it returned. */
    public void presented(long called, long returned) {
        if (isPacedBySwap() && outranDisplay(returned)) {
            vsync = false;
            running = false;
            choosePeriod();
        }
        deadline = vsync ? nextDeadlineBetweenRefreshes(returned) : nextFreeDeadline(called);
        running = true;
    }

    private void choosePeriod() {
        long chosen;
        if (!refreshKnown) {
            chosen = interval > 0 ? interval : refresh;
        } else if (vsync) {
            double slack = Math.min(interval * RATE_TOLERANCE, refresh / 2.0);
            chosen = refresh * Math.max(1, (long) Math.ceil((interval - slack) / refresh));
        } else {
            chosen = Math.max(interval, refresh);
        }
        deadline += chosen - period;
        period = chosen;
    }

    private boolean isPacedBySwap() {
        return vsync && period == refresh;
    }

    private boolean outranDisplay(long now) {
        long backlog = running ? Math.max(0, displayBusyUntil - now) : 0;
        displayBusyUntil = now + backlog + (long) (refresh * (1 - RATE_TOLERANCE));
        return backlog > DEEPEST_QUEUE * refresh;
    }

    /**
     * Aims the swap midway between two refreshes, where neither jitter nor drift can tip it into the wrong one. A swap
     * that blocked shows where the refreshes are; one that the driver only queued does not.
     */
    private long nextDeadlineBetweenRefreshes(long returned) {
        if (!running) {
            return returned + period - refresh / 2;
        }
        if (returned - deadline < refresh / 4) {
            return deadline + period;
        }
        // Moves earlier only slowly, so that a swap that is merely slow cannot speed the game up.
        return deadline + period + Math.max(returned - deadline - refresh / 2, -period / 200);
    }

    /** A slightly late frame keeps the beat. After a stall the beat starts afresh, with no frames to catch up on. */
    private long nextFreeDeadline(long shown) {
        return (running && shown - deadline < period / 2 ? deadline : shown) + period;
    }
}
