package dev.copra.input;

import dev.copra.input.internal.Pad;

/**
 * One player's gamepad. The object stands for the player's seat, so it can be kept while pads come and go. With no pad
 * connected it is at rest.
 */
public sealed interface Gamepad permits Pad {
    /** Returns the number of the seat, from 0. */
    int player();

    boolean isConnected();

    /** Returns what the system calls the pad that is or was last connected, or "" if there has been none. */
    String name();

    boolean isDown(GamepadButton button);

    /** Returns how far a button is pressed, from 0 to 1. Only sticks and triggers give values in between. */
    float value(GamepadButton button);

    /** Returns the position of an axis, past the dead zone. A stick's two axes never make a length of more than 1. */
    float axis(GamepadAxis axis);

    /** Tells whether the pad has motors that this platform can run. */
    boolean canRumble();

    /**
     * Runs the motors, if there are any, in place of any rumble under way. Losing the focus stops them.
     *
     * @param strong the heavy, slow motor, from 0 to 1
     * @param weak the light, fast motor, from 0 to 1
     * @param seconds up to 5; 0 only stops a rumble
     */
    void rumble(float strong, float weak, float seconds);
}
