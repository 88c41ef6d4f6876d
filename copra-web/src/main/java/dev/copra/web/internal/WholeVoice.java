package dev.copra.web.internal;

import dev.copra.platform.internal.SoundData;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;

/** Plays a sound that is decoded whole. It may be stopped before the sound has been decoded. */
final class WholeVoice extends WebVoice {
    private @Nullable AudioBufferSourceNode source;

    WholeVoice(AudioContext context, AudioNode master, SoundData sound, int firstFrame, boolean looping) {
        super(context, master, sound, firstFrame, looping);
    }

    /** Takes the samples, or null if there will be none. */
    void begin(@Nullable AudioBuffer samples) {
        if (samples == null) {
            stop();
        } else if (!isStopped()) {
            source = newSource(samples);
            source.setLoop(looping);
            source.setOnEnded(event -> disconnect());
            source.start(0, (double) firstFrame / sound.sampleRate());
            anchor(context.getCurrentTime(), 0);
        }
    }

    @Override
    void changePitch(float newPitch) {
        retime(context.getCurrentTime(), newPitch);
        if (source != null) {
            source.getPlaybackRate().setValue(newPitch);
        }
    }

    @Override
    void stopSources(double time) {
        if (source == null) {
            disconnect();
        } else {
            source.stop(time);
        }
    }
}
