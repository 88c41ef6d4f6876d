package dev.copra.web.internal;

import dev.copra.platform.AudioDevice;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.GainNode;

/** One playing of a sound, whether an effect or music. It may be stopped before the sound has been decoded. */
final class Voice implements AudioDevice.Track {
    private final GainNode gain;
    private @Nullable AudioBufferSourceNode source;
    private boolean stopped;

    Voice(AudioContext context, AudioNode output, DecodedSound sound, float volume, float pitch, boolean looping) {
        gain = context.createGain();
        gain.getGain().setValue(volume);
        gain.connect(output);
        sound.whenReady(buffer -> start(context, buffer, pitch, looping));
    }

    @Override
    public void setVolume(float volume) {
        gain.getGain().setValue(volume);
    }

    @Override
    public void stop() {
        stopped = true;
        gain.disconnect();
        if (source != null) {
            source.stop();
            source = null;
        }
    }

    private void start(AudioContext context, AudioBuffer buffer, float pitch, boolean looping) {
        if (!stopped) {
            source = context.createBufferSource();
            source.setBuffer(buffer);
            source.setLoop(looping);
            source.getPlaybackRate().setValue(pitch);
            source.connect(gain);
            source.start();
        }
    }
}
