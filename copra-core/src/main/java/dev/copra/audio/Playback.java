package dev.copra.audio;

import dev.copra.audio.internal.PlayingSound;
import dev.copra.time.Handle;

/**
 * One playing of a sound. It reaches the speakers at the end of the frame, so whatever is set before then holds from its
 * first sample: {@code audio.play("step.wav").setPan(-1).setPitch(1.1f)}.
 *
 * <p>Its time is real time, whatever the Director's pause and the time scale. {@link #cancel} stops it. Once it is no
 * longer active, its methods do nothing that can be heard.
 */
public sealed interface Playback extends Handle permits PlayingSound {
    Sound sound();

    /** Sets the volume, from 0 to 1, and calls off any {@link #fadeTo}. The bus and the master volume scale it. */
    Playback setVolume(float volume);

    float getVolume();

    /** Sets the speed, from 0.125 to 8. At 2 it is an octave higher and half as long. */
    Playback setPitch(float pitch);

    float getPitch();

    /** Moves it from -1, only the left speaker, through 0, both in full, to 1, only the right. */
    Playback setPan(float pan);

    float getPan();

    /** Takes the volume evenly to a new value, from 0 to 1. The fade waits whenever the sound does. */
    Playback fadeTo(float volume, float seconds);

    /** Rises from silence to its volume, and calls off any {@link #fadeOut}. */
    Playback fadeIn(float seconds);

    /** Sinks to silence, and then is cancelled. */
    Playback fadeOut(float seconds);

    /** Holds it where it is. It stays active. */
    Playback pause();

    Playback resume();

    /** Tells whether it has been paused itself, whatever its bus does. */
    boolean isPaused();

    /** Jumps to a time in the sound. Beyond the end, a loop wraps round and anything else finishes in the next frame. */
    Playback seek(double seconds);

    /**
     * Returns the seconds into the sound. It moves once a frame, before the updates, is pulled to within about a twentieth
     * of a second of what the device plays, and goes back only for a loop or a seek.
     */
    double getPosition();

    boolean isLooping();

    /**
     * Calls back when the sound has played to its end, heard or not, at the start of a frame. A loop never does, nor a
     * sound that is stopped or faded out first. Several callbacks run in the order given.
     */
    Playback onFinish(Runnable callback);
}
