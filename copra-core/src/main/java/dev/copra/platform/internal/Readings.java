package dev.copra.platform.internal;

/**
 * The way by which figures that depend on the machine reach a game, other than as events. A recording notes each, and a
 * replay gives the noted one in place of today's.
 */
public interface Readings {
    /** Returns the figure that the game is to see, given what was just measured. */
    long take(Kind kind, long measured);

    /** The names are written into recordings, so they must not change. */
    enum Kind {
        /** The bits of a float. */
        FRAME_MILLIS,
        DRAW_CALLS,
        UPLOADED_BYTES,
        /** What a load in the background took of a frame's budget, which depends on what the GPU already held. */
        UPLOADED_AHEAD
    }
}
