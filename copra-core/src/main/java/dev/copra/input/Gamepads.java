package dev.copra.input;

import dev.copra.input.internal.PadSeats;
import java.util.List;

/** The players' gamepads. A pad takes the lowest free seat when it connects, and keeps it until it disconnects. */
public sealed interface Gamepads permits PadSeats {
    /** The number of seats. Further pads are ignored. */
    int MAX_PLAYERS = 16;

    /** Returns the pad of a player, counted from 0, whether or not one is connected. */
    Gamepad player(int player);

    /** Returns the connected pads, by player. The list does not change. */
    List<Gamepad> connected();

    /** Tells whether a button is down on any pad. */
    boolean isDown(GamepadButton button);

    /**
     * Sets how much of the travel from rest counts as none, because worn parts do not come back to 0. What is left is
     * stretched to the whole range. A stick's zone is a circle, so directions stay true.
     *
     * @param sticks from 0 to 0.9; 0.2 at first
     * @param triggers from 0 to 0.9; 0.05 at first
     */
    void setDeadZones(float sticks, float triggers);
}
