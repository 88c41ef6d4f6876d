package dev.copra.input;

/** A mouse button. The left one also acts as a finger, so a game written for touch needs no mouse code. */
public enum MouseButton implements InputControl {
    LEFT,
    MIDDLE,
    RIGHT
}
