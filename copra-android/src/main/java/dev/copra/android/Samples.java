package dev.copra.android;

import org.jspecify.annotations.Nullable;

/** Where a voice gets its sound: blocks of whole frames, with the channels interleaved. */
interface Samples {
    short[] NOT_READY = {};

    /** Returns the next block, {@link #NOT_READY} while it is being decoded, or null at the end. It never waits. */
    short @Nullable [] next();

    /** Returns the frame from which the latest block is to be played. */
    default int firstFrame() {
        return 0;
    }

    /** Tells whether the end came early, because the rest could not be decoded. */
    default boolean hasFailed() {
        return false;
    }

    /** No more is wanted. */
    default void close() {}
}
