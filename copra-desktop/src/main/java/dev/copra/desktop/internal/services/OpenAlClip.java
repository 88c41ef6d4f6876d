package dev.copra.desktop.internal.services;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;

import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.SoundData;
import dev.copra.platform.internal.SoundStream;
import java.io.IOException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** A sound that OpenAL plays from one buffer or, if it is streamed, from a queue of them for each voice. */
final class OpenAlClip implements AudioDevice.Clip {
    private final OpenAlAudio audio;
    private final String path;
    private final SoundData sound;
    private final boolean streamed;
    // Only the audio thread touches these.
    private @Nullable Future<short[]> decoding;
    private int buffer = AL_NONE;
    private int users = 1;
    private boolean failed;

    OpenAlClip(OpenAlAudio audio, String path, SoundData sound, boolean streamed) {
        this.audio = audio;
        this.path = path;
        this.sound = sound;
        this.streamed = streamed;
        if (!streamed) {
            audio.order(output -> decoding = audio.decoders.decodeWhole(sound));
        }
    }

    @Override
    public AudioDevice.Voice play(int firstFrame, boolean looping, float volume, float pitch, float pan) {
        OpenAlVoice voice = new OpenAlVoice(
                this,
                streamed
                        ? new OpenAlStream(audio, sound, new SoundStream(sound, firstFrame, looping), firstFrame)
                        : new Whole(firstFrame, looping));
        voice.adjust(volume, pitch, pan);
        audio.order(output -> {
            users++;
            audio.add(voice);
        });
        return voice;
    }

    @Override
    public void close() {
        audio.order(output -> release());
    }

    SoundData sound() {
        return sound;
    }

    /** Notes that the engine, or one of the voices, is done with it. */
    void release() {
        if (--users == 0) {
            decoding = null;
            if (buffer != AL_NONE) {
                audio.output().deleteBuffer(buffer);
            }
        }
    }

    void reportFailure(IOException failure) {
        if (!failed) {
            failed = true;
            audio.warn("The sound \"" + path + "\" cannot be played: " + failure.getMessage() + ". Export it again.");
        }
    }

    private boolean isUploaded() throws IOException {
        if (decoding != null && decoding.isDone()) {
            buffer = audio.output().createBuffer(sound, Decoders.samplesOf(decoding));
            decoding = null;
        }
        return buffer != AL_NONE;
    }

    private final class Whole implements OpenAlVoice.Feed {
        private final int firstFrame;
        private final boolean looping;
        private boolean started;

        Whole(int firstFrame, boolean looping) {
            this.firstFrame = firstFrame;
            this.looping = looping;
        }

        @Override
        public boolean supply(int source, float pitch) throws IOException {
            if (!started && isUploaded()) {
                started = true;
                alSourcei(source, AL_BUFFER, buffer);
                alSourcei(source, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
                alSourcei(source, AL_SAMPLE_OFFSET, firstFrame);
                alSourcePlay(source);
            }
            return !started || alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING;
        }

        @Override
        public double seconds(int source) {
            int frame = started ? OpenAlAudio.framesPlayed(source, sound.frames()) : firstFrame;
            return (double) frame / sound.sampleRate();
        }

        @Override
        public void close() {}
    }
}
