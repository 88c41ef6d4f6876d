package dev.copra.audio;

import dev.copra.assets.AssetException;
import dev.copra.audio.internal.AudioMixer;
import dev.copra.time.Handle;

/**
 * Plays sound effects from WAV and Ogg Vorbis assets. Everything a game can see here, failures included, is the same
 * with or without a sound device. Sounds are held while the game is in the background.
 */
public sealed interface Audio permits AudioMixer {
    /** Plays a sound as it was recorded. */
    default Handle play(String path) {
        return play(path, 1, 1);
    }

    /** Plays a sound at a volume from 0 to 1. */
    default Handle play(String path, float volume) {
        return play(path, volume, 1);
    }

    /**
     * Plays a sound, loading it the first time. At the voice limit it takes the place of the sound nearest its end.
     *
     * @param volume from 0 to 1
     * @param pitch the speed, from 0.125 to 8; 2 is an octave higher and half as long
     * @return a handle that stops the sound, and is active until the frames' time adds up to the sound's length
     * @throws AssetException if the file is missing or is not a sound
     */
    Handle play(String path, float volume, float pitch);

    /**
     * Loads a sound now, so that playing it later reads no file.
     *
     * @throws AssetException if the file is missing or is not a sound
     */
    void preload(String path);

    /** Stops every sound, and the music. */
    void stopAll();

    Music music();

    /** Scales the music and every sound, playing or to come, from 0 to 1. */
    void setMasterVolume(float volume);

    float getMasterVolume();

    /** Silences the output. Sounds run on unheard, and the master volume keeps its value. */
    void setMuted(boolean muted);

    boolean isMuted();

    /** Sets how many sounds may play at once, from 1 to the default of 32, and stops any beyond that. */
    void setVoiceLimit(int voices);

    int getVoiceLimit();
}
