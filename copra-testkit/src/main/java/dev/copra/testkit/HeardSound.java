package dev.copra.testkit;

/**
 * A sound as a player would hear it at one moment.
 *
 * @param volume the product of its own volume, any fade, its bus's volume and the master volume
 * @param position the seconds into the sound
 * @param music whether it is on the music bus
 */
public record HeardSound(
        String path, float volume, float pitch, float pan, double position, boolean looping, boolean music) {}
