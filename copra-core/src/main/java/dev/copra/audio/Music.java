package dev.copra.audio;

import dev.copra.assets.AssetException;
import dev.copra.audio.internal.MusicPlayer;

/**
 * Plays one piece of music at a time, from a WAV or Ogg Vorbis asset. It takes no voice from the sound effects, goes on
 * from scene to scene, and is held while the game is in the background. A browser makes no sound until the player's
 * first click or key: music asked for before that starts then, with no second call.
 */
public sealed interface Music permits MusicPlayer {
    /**
     * Plays a piece once from its start, in place of the current one.
     *
     * @throws AssetException if the file is missing or is not a sound, in which case the current piece plays on
     */
    void play(String path);

    /** Plays a piece as {@link #play} does, but over and over. */
    void loop(String path);

    void stop();

    /** Tells whether a piece is looping, or the frames' time has yet to add up to the length of one played once. */
    boolean isPlaying();

    /** Sets the volume of this piece and of those to come, from 0 to 1. The master volume scales it further. */
    void setVolume(float volume);

    float getVolume();
}
