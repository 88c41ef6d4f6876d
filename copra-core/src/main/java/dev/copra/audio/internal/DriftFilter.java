package dev.copra.audio.internal;

/** Tells real drift from the jitter of a device that mixes in bursts, and so tells its position in steps. */
final class DriftFilter {
    private static final double TOLERATED_SECONDS = 0.05;
    private static final double OBVIOUS_SECONDS = 0.15;
    private static final int CONVINCING_FRAMES = 6;

    private int frames;
    private double least;

    /** Takes this frame's drift in real seconds, or NaN. Returns how much to correct now, which is mostly 0. */
    double filter(double drift) {
        if (Math.abs(drift) > OBVIOUS_SECONDS) {
            frames = 0;
            return drift;
        }
        if (!(Math.abs(drift) > TOLERATED_SECONDS) || (frames > 0 && drift * least < 0)) {
            frames = 0;
            return 0;
        }
        least = frames == 0 || Math.abs(drift) < Math.abs(least) ? drift : least;
        frames = (frames + 1) % CONVINCING_FRAMES;
        return frames == 0 ? least : 0;
    }
}
