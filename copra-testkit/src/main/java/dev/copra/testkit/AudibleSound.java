package dev.copra.testkit;

import dev.copra.audio.internal.PlayingSound;

/** A sound as a player would hear it at one moment, from {@link TestGame#audibleSounds}. It is immutable. */
public final class AudibleSound {
    private final String path;
    private final float volume;
    private final float pitch;
    private final float pan;
    private final double position;
    private final boolean looping;
    private final boolean music;

    AudibleSound(PlayingSound sound, float masterVolume) {
        path = sound.sound().path();
        volume = sound.heardVolume() * masterVolume;
        pitch = sound.getPitch();
        pan = sound.getPan();
        position = sound.getPosition();
        looping = sound.isLooping();
        music = sound.isMusic();
    }

    public String path() {
        return path;
    }

    /** Returns the product of its own volume, any fade, its bus's volume and the master volume. */
    public float volume() {
        return volume;
    }

    /** Returns its speed, which is 1 as recorded. */
    public float pitch() {
        return pitch;
    }

    /** Returns where it is, from -1 on the left to 1 on the right. */
    public float pan() {
        return pan;
    }

    /** Returns the seconds into the sound. */
    public double position() {
        return position;
    }

    public boolean isLooping() {
        return looping;
    }

    /** Tells whether it is on the music bus. */
    public boolean isMusic() {
        return music;
    }

    @Override
    public String toString() {
        return path + " at " + position + " s, with a volume of " + volume;
    }
}
