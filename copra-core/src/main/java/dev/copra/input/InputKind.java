package dev.copra.input;

/** A kind of thing that the player plays with. */
public enum InputKind {
    TOUCH,
    MOUSE,
    KEYBOARD,
    GAMEPAD
}
