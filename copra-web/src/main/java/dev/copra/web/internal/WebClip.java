package dev.copra.web.internal;

import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SoundData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;

/** A sound that makes voices. Unless it is streamed, it holds its samples, and the voices that are waiting for them. */
final class WebClip implements AudioDevice.Clip {
    private final AudioContext context;
    private final AudioNode master;
    private final SoundData sound;
    private final SoundDecoder decoder;
    private final boolean streamed;
    private final List<WholeVoice> waiting = new ArrayList<>();
    private @Nullable AudioBuffer samples;
    private boolean decoded;

    WebClip(AudioContext context, AudioNode master, SoundData sound, SoundDecoder decoder, boolean streamed) {
        this.context = context;
        this.master = master;
        this.sound = sound;
        this.decoder = decoder;
        this.streamed = streamed;
        if (!streamed) {
            decoder.decode(sound.excerpt(0, sound.frames()), this::hold);
        }
    }

    @Override
    public AudioDevice.Voice play(int firstFrame, boolean looping, float volume, float pitch, float pan) {
        if (streamed) {
            StreamedVoice voice = new StreamedVoice(context, master, sound, decoder, firstFrame, looping);
            voice.adjust(volume, pitch, pan);
            voice.refill();
            return voice;
        }
        WholeVoice voice = new WholeVoice(context, master, sound, firstFrame, looping);
        voice.adjust(volume, pitch, pan);
        if (decoded) {
            voice.begin(samples);
        } else {
            waiting.add(voice);
        }
        return voice;
    }

    @Override
    public void close() {
        // The samples go with the last reference to them.
    }

    private void hold(@Nullable AudioBuffer result) {
        decoded = true;
        samples = result;
        for (WholeVoice voice : waiting) {
            voice.begin(result);
        }
        waiting.clear();
    }
}
