package dev.copra.input;

/** A step in the life of a touch: it begins, may move, and then either ends or is cancelled. */
public enum TouchPhase {
    BEGAN,
    MOVED,
    ENDED,
    CANCELLED
}
