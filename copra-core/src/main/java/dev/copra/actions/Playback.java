package dev.copra.actions;

import dev.copra.time.Handle;

/** The state of one action on one node. It is made once and used again for every lap, so frames allocate nothing. */
interface Playback {
    /** Reads the start values from the node and changes nothing. */
    default void begin() {}

    /**
     * Shows the state at {@code time} seconds from the beginning. Under an ease, time may run backwards and may leave
     * the range from 0 to the duration. The last call passes the duration exactly.
     *
     * @param run the enclosing run. Game code may cancel it during any seek, and nothing may happen after that.
     */
    void seek(double time, Handle run);

    /** Undoes whatever must not outlast an action that stops short of its end. */
    default void interrupt() {}
}
