package dev.copra.time.internal;

/** Turns the platform's timestamps into steps of game time that are never negative and never huge. */
public final class FrameClock {
    public static final float DEFAULT_MAX_STEP = 0.1f;

    /** How far short of a deadline still counts as reaching it: steps that add up to it may round just below. */
    public static final double TOLERANCE = 1e-6;

    private float maxStep = DEFAULT_MAX_STEP;
    private long previousNanos;
    private long intervalNanos;
    private boolean continuous;

    /** Returns the seconds since the previous call, at most the maximum step. */
    public float advanceTo(long nowNanos) {
        intervalNanos = continuous ? Math.max(0, nowNanos - previousNanos) : 0;
        previousNanos = nowNanos;
        continuous = true;
        return Math.min(maxStep, (float) (intervalNanos / 1e9));
    }

    /** Returns the latest step before it was limited. */
    public long intervalNanos() {
        return intervalNanos;
    }

    /** Makes the next step 0, because the time since the last one was not spent playing. */
    public void skipGap() {
        continuous = false;
    }

    public float maxStep() {
        return maxStep;
    }

    public void setMaxStep(float seconds) {
        maxStep = seconds;
    }
}
