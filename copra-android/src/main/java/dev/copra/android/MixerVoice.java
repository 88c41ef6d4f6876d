package dev.copra.android;

import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SoundData;

/** One sound being played: converts its samples to the output's rate and adds them to the mix. */
final class MixerVoice implements AudioDevice.Voice {
    private final Mixer mixer;
    private final SoundData sound;
    private final Samples source;
    private final int channels;
    private final int outputRate;
    private volatile float leftGain;
    private volatile float rightGain;
    private volatile float pitch;
    private volatile double position;

    private short[] block = Samples.NOT_READY;
    private int next;
    private long frame;
    private boolean heard;
    private boolean fadingAway;
    private boolean ended;
    // The gains at the end of the last block. A change is spread over the next, or it would click.
    private float lastLeft;
    private float lastRight;
    // The output lies between two frames of the source. Starting at 2 reads the first two before anything sounds.
    private double phase = 2;
    private float fromLeft;
    private float fromRight;
    private float toLeft;
    private float toRight;

    MixerVoice(Mixer mixer, SoundData sound, Samples source, int firstFrame, int outputRate) {
        this.mixer = mixer;
        this.sound = sound;
        this.source = source;
        this.outputRate = outputRate;
        channels = sound.channels();
        frame = firstFrame;
        position = (double) firstFrame / sound.sampleRate();
    }

    @Override
    public void adjust(float volume, float newPitch, float pan) {
        leftGain = volume * Math.min(1, 1 - pan);
        rightGain = volume * Math.min(1, 1 + pan);
        pitch = newPitch;
    }

    @Override
    public double position() {
        return position;
    }

    @Override
    public void stop() {
        mixer.stop(this);
    }

    void fadeAway() {
        fadingAway = true;
    }

    /** Gives up without having reached the end. */
    void abandon() {
        position = Double.NaN;
        source.close();
    }

    /** Adds to interleaved stereo, and returns false once the sound is over. */
    boolean addTo(float[] mix, float masterVolume) {
        float left = fadingAway ? 0 : leftGain * masterVolume;
        float right = fadingAway ? 0 : rightGain * masterVolume;
        resample(mix, heard ? lastLeft : left, heard ? lastRight : right, left, right);
        lastLeft = left;
        lastRight = right;
        if (fadingAway || (ended && source.hasFailed())) {
            abandon();
            return false;
        }
        long inSound = frame > sound.frames() ? frame % sound.frames() : frame;
        position = ended ? sound.seconds() : (double) inSound / sound.sampleRate();
        return !ended || phase < 1;
    }

    private void resample(float[] mix, float startLeft, float startRight, float endLeft, float endRight) {
        double step = (double) pitch * sound.sampleRate() / outputRate;
        for (int i = 0; i < mix.length; i += 2) {
            for (; phase >= 1; phase--) {
                if (!readFrame()) {
                    return;
                }
            }
            float progress = (float) i / mix.length;
            float between = (float) phase;
            mix[i] += (startLeft + (endLeft - startLeft) * progress) * (fromLeft + (toLeft - fromLeft) * between);
            mix[i + 1] +=
                    (startRight + (endRight - startRight) * progress) * (fromRight + (toRight - fromRight) * between);
            phase += step;
            heard = true;
        }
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
            next = following == null || following.length == 0 ? 0 : source.firstFrame() * channels;
            if (block.length == 0) {
                return false;
            }
        }
        fromLeft = toLeft;
        fromRight = toRight;
        toLeft = block[next];
        toRight = block[next + channels - 1];
        next += channels;
        frame++;
        return true;
    }
}
