package dev.copra.input;

/** One of the system's own mouse cursors, or none. */
public enum CursorShape {
    ARROW,
    /** A pointing hand, for what can be clicked. */
    HAND,
    TEXT,
    CROSSHAIR,
    MOVE,
    RESIZE_HORIZONTAL,
    RESIZE_VERTICAL,
    NOT_ALLOWED,
    WAIT,
    HIDDEN
}
