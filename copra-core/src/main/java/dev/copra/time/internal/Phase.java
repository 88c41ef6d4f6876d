package dev.copra.time.internal;

/** The parts of a frame that a {@link PhaseWatch} tells apart. */
public enum Phase {
    /** Handling the inbox, with the listeners that hear of it. */
    EVENTS,
    /** Building and uploading what has loaded, and releasing what is no longer held. */
    ASSETS,
    ACTIONS,
    UPDATES,
    /** Timers, fixed steps and posted functions. */
    TIMERS,
    /** What listens for the coming draw, as widgets do; scene changes; cameras. */
    LAYOUT,
    /** Bringing the display list up to date, uploading it and painting canvases. */
    PREPARE,
    /** Issuing the draw calls. The GPU may well finish later. */
    DRAW,
    /** Sound and saves. */
    OTHER
}
