package dev.copra.input;

/**
 * A button of the standard gamepad, named for its place whatever is printed on it. The triggers, and each way that a
 * stick can be pushed, count as buttons too: they go down at half of their travel and come up a little short of that.
 */
public enum GamepadButton implements InputControl {
    /** The lowest of the four face buttons: A on an Xbox pad, the cross on a PlayStation one. */
    SOUTH,
    EAST,
    WEST,
    NORTH,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
    SELECT,
    START,
    /** The left stick, pressed in. */
    LEFT_STICK,
    RIGHT_STICK,
    DPAD_UP,
    DPAD_DOWN,
    DPAD_LEFT,
    DPAD_RIGHT,
    /** The maker's logo. Many systems keep this one for themselves. */
    GUIDE,
    LEFT_STICK_UP,
    LEFT_STICK_DOWN,
    LEFT_STICK_LEFT,
    LEFT_STICK_RIGHT,
    RIGHT_STICK_UP,
    RIGHT_STICK_DOWN,
    RIGHT_STICK_LEFT,
    RIGHT_STICK_RIGHT
}
