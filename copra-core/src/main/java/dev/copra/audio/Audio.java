package dev.copra.audio;

import dev.copra.assets.AssetException;
import dev.copra.audio.internal.AudioMixer;

/**
 * Plays WAV, Ogg Vorbis and MP3 assets. A game works the same, failures included, with or without a sound device. Sounds
 * go on from scene to scene, and are held while the game is in the background.
 */
public sealed interface Audio permits AudioMixer {
    /**
     * Plays an effect, loading it the first time.
     *
     * @throws AssetException if the file is missing or is not a sound
     */
    Playback play(String path);

    /** Plays an effect at a {@linkplain Playback#setVolume volume}. */
    default Playback play(String path, float volume) {
        return play(path, volume, 1);
    }

    /** Plays an effect at a {@linkplain Playback#setVolume volume} and a {@linkplain Playback#setPitch pitch}. */
    Playback play(String path, float volume, float pitch);

    Playback play(Sound sound);

    /** Plays an effect over and over with no gap, until it is cancelled. */
    Playback loop(String path);

    Playback loop(Sound sound);

    /**
     * Loads an effect now, so that playing it later reads no file.
     *
     * @throws AssetException if the file is missing or is not a sound
     */
    Sound preload(String path);

    /** Returns the bus of all that {@link #play} and {@link #loop} start. */
    Bus effects();

    Music music();

    /** Stops every effect, and the music. */
    void stopAll();

    /** Scales both buses, from 0 to 1. */
    void setMasterVolume(float volume);

    float getMasterVolume();

    /** Silences the output. Sounds run on unheard, and the master volume keeps its value. */
    void setMuted(boolean muted);

    boolean isMuted();

    /**
     * Sets how many effects may be heard at once, from 1 to 128. It is 32 at first. Beyond that, the effect nearest its
     * end gives up its voice and runs on unheard. A loop keeps its voice, and if it has none it takes the next one free.
     */
    void setVoiceLimit(int voices);

    int getVoiceLimit();

    /**
     * Tells whether the system withholds sound: in a browser until the player's first click or key, on a phone during a
     * call, and on a desktop whose only sound device has been unplugged. Music and loops wait for it. Other effects run
     * on unheard, or they would burst out together.
     */
    boolean isLocked();
}
