package dev.copra.android;

import org.jspecify.annotations.Nullable;

/** Where a voice gets its sound: blocks of whole frames, with the channels interleaved. */
interface Samples {
    short[] NOT_READY = {};

    /** Returns the next block, {@link #NOT_READY} while it is being decoded, or null at the end. It never waits. */
    short @Nullable [] next();

    /** No more is wanted. */
    default void close() {}
}
