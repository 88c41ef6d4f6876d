package dev.copra.audio;

import dev.copra.audio.internal.MixBus;

/** Sounds that are controlled together: the {@linkplain Audio#effects effects}, or the {@link Music}. */
public sealed interface Bus permits MixBus, Music {
    /** Scales its sounds, playing or to come, from 0 to 1, and calls off any {@link #fadeTo}. */
    void setVolume(float volume);

    float getVolume();

    /** Takes the volume evenly to a new value, from 0 to 1, in real time. */
    void fadeTo(float volume, float seconds);

    /** Silences it. Its sounds run on unheard, and the volume keeps its value. */
    void setMuted(boolean muted);

    boolean isMuted();

    /** Holds the sounds that it has now. Later ones play, such as the clicks of a pause menu. */
    void pause();

    /** Lets go of the sounds that {@link #pause} held, but for any that have been paused themselves. */
    void resume();

    /** Cancels its sounds. */
    void stop();

    /** {@linkplain Playback#fadeOut Fades out} the sounds that it has now. Its own volume stays as it is. */
    void fadeOut(float seconds);

    /** Tells whether any of its sounds is active and not paused. */
    boolean isPlaying();
}
