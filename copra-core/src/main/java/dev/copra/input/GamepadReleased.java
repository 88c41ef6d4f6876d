package dev.copra.input;

/**
 * A gamepad's button came up.
 *
 * @param cancelled whether the game lost the focus or the pad, which releases every button, rather than the player
 *     letting go
 */
public record GamepadReleased(Gamepad gamepad, GamepadButton button, boolean cancelled) {}
