package dev.copra.platform.internal;

/**
 * The sound output. No call blocks or fails, apart from {@link #close}, which may wait: what a device cannot play stays
 * silent. Its two answers, {@link #isLocked} and {@link Voice#position}, reach the game only through the inbox.
 */
public interface AudioDevice extends AutoCloseable {
    /** Gets the asset at {@code path} ready: decoded whole now or, if {@code streamed}, in pieces as it plays. */
    Clip load(String path, SoundData sound, boolean streamed);

    /** Scales every voice, from 0 to 1. */
    void setMasterVolume(float volume);

    /** Holds every voice where it is, or lets them go on. */
    void setPaused(boolean paused);

    /** Tells whether the output is withheld for now, as a browser's is until the player's first click. */
    boolean isLocked();

    @Override
    void close();

    /** A sound that the device holds. */
    interface Clip {
        /** Starts a voice, as soon as there are samples. The levels are those of {@link Voice#adjust}. */
        Voice play(int firstFrame, boolean looping, float volume, float pitch, float pan);

        /** Frees it once its voices have ended. The engine does not play it again. */
        void close();
    }

    /** One playing of a clip. It frees itself at its end. */
    interface Voice {
        /**
         * Changes the levels without a click. This is called in every frame of a fade, so it should allocate nothing.
         *
         * @param pan from -1 to 1; the side that it leans away from is lowered in proportion, and the other is kept
         */
        void adjust(float volume, float pitch, float pan);

        /** Returns the seconds into the sound that have been mixed, its length after the end, or NaN if unknown. */
        double position();

        /** Ends it for good, or keeps it from starting. This is harmless after its end. */
        void stop();
    }
}
