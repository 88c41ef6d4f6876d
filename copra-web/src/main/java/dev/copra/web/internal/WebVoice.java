package dev.copra.web.internal;

import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SoundData;
import org.teavm.jso.JSBody;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.GainNode;

/**
 * What whole and streamed voices share: a gain for each side, and a timeline that ties the context's seconds to frames,
 * counted from the voice's first and on through every loop.
 */
abstract class WebVoice implements AudioDevice.Voice {
    // A change of level comes about within a few times this, or it would click.
    private static final float EASING_SECONDS = 0.004f;
    private static final double FADE_AWAY_SECONDS = 6 * EASING_SECONDS;

    final AudioContext context;
    final SoundData sound;
    final int firstFrame;
    final boolean looping;
    private final GainNode input;
    private final GainNode left;
    private final GainNode right;
    private final AudioNode output;
    private boolean adjusted;
    private boolean begun;
    private boolean stopped;
    private float pitch = 1;
    private double anchorTime;
    private double anchorFrame;

    WebVoice(AudioContext context, AudioNode master, SoundData sound, int firstFrame, boolean looping) {
        this.context = context;
        this.sound = sound;
        this.firstFrame = firstFrame;
        this.looping = looping;
        input = context.createGain();
        left = context.createGain();
        right = context.createGain();
        output = wire(context, input, left, right);
        output.connect(master);
    }

    /** Is told of a new pitch once the voice has begun, and must pass it to {@link #retime}. */
    abstract void changePitch(float newPitch);

    abstract void stopSources(double time);

    @Override
    public final void adjust(float volume, float newPitch, float pan) {
        setGain(left, volume * Math.min(1, 1 - pan));
        setGain(right, volume * Math.min(1, 1 + pan));
        adjusted = true;
        if (!begun) {
            pitch = newPitch;
        } else if (newPitch != pitch && !stopped) {
            changePitch(newPitch);
        }
    }

    @Override
    public final double position() {
        if (stopped) {
            return Double.NaN;
        }
        double frame =
                firstFrame + (begun ? Math.max(0, Math.min(framesReady(), frameAt(context.getCurrentTime()))) : 0);
        return (looping ? frame % sound.frames() : Math.min(frame, sound.frames())) / sound.sampleRate();
    }

    @Override
    public final void stop() {
        if (!stopped) {
            stopped = true;
            setGain(input, 0);
            stopSources(context.getCurrentTime() + FADE_AWAY_SECONDS);
        }
    }

    /** Returns how far the timeline can be heard to go with what has been decoded. */
    double framesReady() {
        return Double.POSITIVE_INFINITY;
    }

    final boolean isStopped() {
        return stopped;
    }

    final boolean hasBegun() {
        return begun;
    }

    /** Says that {@code frame} is heard at {@code time}. */
    final void anchor(double time, double frame) {
        begun = true;
        anchorTime = time;
        anchorFrame = frame;
    }

    /** Has the timeline run at a new pitch from {@code time} on. */
    final void retime(double time, float newPitch) {
        if (time > anchorTime) {
            anchor(time, frameAt(time));
        }
        pitch = newPitch;
    }

    final double timeOf(double frame) {
        return anchorTime + (frame - anchorFrame) / framesASecond();
    }

    final double framesASecond() {
        return (double) pitch * sound.sampleRate();
    }

    final AudioBufferSourceNode newSource(AudioBuffer samples) {
        AudioBufferSourceNode source = context.createBufferSource();
        source.setBuffer(samples);
        source.getPlaybackRate().setValue(pitch);
        source.connect(input);
        return source;
    }

    /** Takes the voice's nodes out of the graph, once nothing more will sound. */
    final void disconnect() {
        output.disconnect();
    }

    private double frameAt(double time) {
        return anchorFrame + (time - anchorTime) * framesASecond();
    }

    private void setGain(GainNode node, float gain) {
        if (adjusted) {
            node.getGain().setTargetAtTime(gain, context.getCurrentTime(), EASING_SECONDS);
        } else {
            node.getGain().setValue(gain);
        }
    }

    /** A StereoPannerNode would lower mono in the centre and fold stereo over, unlike the other platforms. */
    @JSBody(
            params = {"context", "input", "left", "right"},
            script = """
                input.channelCount = 2;
                input.channelCountMode = 'explicit';
                var sides = context.createChannelSplitter(2);
                var both = context.createChannelMerger(2);
                input.connect(sides);
                sides.connect(left, 0);
                sides.connect(right, 1);
                left.connect(both, 0, 0);
                right.connect(both, 0, 1);
                return both;
                """)
    private static native AudioNode wire(AudioContext context, GainNode input, GainNode left, GainNode right);
}
