package dev.copra.input;

/** An axis of the standard gamepad. Sticks run from -1 to 1, to the right and up. Triggers run from 0 to 1. */
public enum GamepadAxis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
}
