package dev.copra.checks.contract;

/** What a device played, as interleaved stereo from -1 to 1, with what the sound checks ask of it. */
final class Recording {
    private static final double AUDIBLE = 0.02;
    private static final double TONE_PEAK = 0.5;
    private static final double TONE_HERTZ = 440;

    private final float[] stereo;
    private final int sampleRate;

    Recording(float[] stereo, int sampleRate) {
        Expect.near("the recording's length", stereo.length / 2.0 / sampleRate, SoundCheck.SECONDS, 0.01);
        this.stereo = stereo;
        this.sampleRate = sampleRate;
    }

    /** Expects a tone that starts at once, or as soon as a device can schedule it. */
    void expectTone(double hertz, double seconds) {
        int periods = 0;
        int first = -1;
        int last = 0;
        boolean high = false;
        for (int frame = 0; frame < stereo.length / 2; frame++) {
            float sample = stereo[2 * frame];
            if (Math.abs(sample) > AUDIBLE) {
                // Only rises count, since a device may let the last sample die away.
                if (sample > 0 && !high) {
                    periods++;
                    first = first < 0 ? frame : first;
                    last = frame;
                }
                high = sample > 0;
            }
        }
        double start = (double) first / sampleRate;
        double length = (double) (last - first) / sampleRate + 1 / hertz;
        Expect.near("the second at which it starts", start, 0, 0.03);
        Expect.near("its length", length, Math.min(seconds, SoundCheck.SECONDS - start), 0.005);
        Expect.near("the pitch", periods / length, hertz, hertz * 0.02);
    }

    /** Listens from 0.2 s to 0.4 s, after any fade with which a device hides a change. */
    void expectVolumes(double left, double right) {
        Expect.near("the volume on the left", peak(0) / TONE_PEAK, left, left * 0.02 + 0.001);
        Expect.near("the volume on the right", peak(1) / TONE_PEAK, right, right * 0.02 + 0.001);
    }

    /**
     * Expects the tone to go on to the end just as it began. One sample more or less would put it out of step by 0.02
     * on average. {@code noise} is how far a single sample may stray, as those at the ends of a lossy file do.
     */
    void expectUnbrokenTone(double noise) {
        double step = 2 * Math.PI * TONE_HERTZ / sampleRate;
        int tenth = sampleRate / 10;
        double sine = 0;
        double cosine = 0;
        for (int frame = tenth; frame < 2 * tenth; frame++) {
            sine += stereo[2 * frame] * Math.sin(step * frame) * 2 / tenth;
            cosine += stereo[2 * frame] * Math.cos(step * frame) * 2 / tenth;
        }
        Expect.near("the tone's peak", Math.hypot(sine, cosine), TONE_PEAK, 0.02);
        for (int start = tenth; start + tenth <= stereo.length / 2; start += tenth) {
            double total = 0;
            double worst = 0;
            for (int frame = start; frame < start + tenth; frame++) {
                double error = stereo[2 * frame] - sine * Math.sin(step * frame) - cosine * Math.cos(step * frame);
                total += Math.abs(error);
                worst = Math.max(worst, Math.abs(error));
            }
            Expect.near("the mean error in tenth " + start / tenth, total / tenth, 0, 0.005);
            Expect.near("the worst error in tenth " + start / tenth, worst, 0, noise);
        }
    }

    private double peak(int channel) {
        double peak = 0;
        for (int frame = sampleRate / 5; frame < 2 * sampleRate / 5; frame++) {
            peak = Math.max(peak, Math.abs(stereo[2 * frame + channel]));
        }
        return peak;
    }
}
