package dev.copra.platform;

/**
 * The sound output. It takes orders and answers nothing, so a game behaves the same with any device or none. No call
 * blocks or fails, apart from {@link #close}, which may wait: what a device cannot play stays silent.
 */
public interface AudioDevice extends AutoCloseable {
    /** How many sounds can play at once. Voices are numbered from 0. */
    int VOICES = 32;

    /** Gets the asset at {@code path} ready to play. It stays so until the device closes. */
    Clip load(String path, SoundData sound);

    void stop(int voice);

    /**
     * Starts the asset at {@code path} as music, which takes no voice. While the output is paused, locked or still
     * opening, a track waits and then plays from its start. A clip played on a locked or opening output is dropped.
     */
    Track playMusic(String path, SoundData sound, boolean looping, float volume);

    /** Scales every voice and track, from 0 to 1. */
    void setMasterVolume(float volume);

    /** Holds every voice and track where it is, or lets them go on. */
    void setPaused(boolean paused);

    @Override
    void close();

    /** A sound that the device holds. */
    interface Clip {
        /** Plays it from the start, in place of whatever the voice was playing. */
        void play(int voice, float volume, float pitch);
    }

    /** One playing of a piece of music. The engine stops each track once, even after its end, and then forgets it. */
    interface Track {
        void setVolume(float volume);

        /** Ends it for good, or keeps it from starting, and frees what it holds. */
        void stop();
    }
}
