package dev.copra.android;

/** One sound being played: converts its samples to the output's rate and adds them to the mix. */
final class Voice {
    private final Samples source;
    private final int channels;
    private final double step;
    volatile float volume;

    private short[] block = Samples.NOT_READY;
    private int next;
    private boolean ended;
    // The output lies between two frames of the source. Starting at 2 reads the first two before anything sounds.
    private double phase = 2;
    private float fromLeft;
    private float fromRight;
    private float toLeft;
    private float toRight;

    /** {@code step} is how many frames of the source pass in one frame of the output. */
    Voice(Samples source, int channels, double step, float volume) {
        this.source = source;
        this.channels = channels;
        this.step = step;
        this.volume = volume;
    }

    /** Adds to interleaved stereo, and returns false once the sound is over. */
    boolean addTo(float[] mix) {
        float gain = volume;
        for (int i = 0; i < mix.length; i += 2) {
            for (; phase >= 1; phase--) {
                if (!readFrame()) {
                    return !ended;
                }
            }
            mix[i] += gain * (fromLeft + (toLeft - fromLeft) * (float) phase);
            mix[i + 1] += gain * (fromRight + (toRight - fromRight) * (float) phase);
            phase += step;
        }
        return true;
    }

    void stop() {
        source.close();
    }

    private boolean readFrame() {
        if (ended) {
            return false;
        }
        if (next == block.length) {
            short[] following = source.next();
            ended = following == null;
            // One frame of silence follows the last, so that the last is heard.
            block = following == null ? new short[channels] : following;
            next = 0;
            if (block.length == 0) {
                return false;
            }
        }
        fromLeft = toLeft;
        fromRight = toRight;
        toLeft = block[next];
        toRight = block[next + channels - 1];
        next += channels;
        return true;
    }
}
