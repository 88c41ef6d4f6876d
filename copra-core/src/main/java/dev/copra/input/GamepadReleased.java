package dev.copra.input;

/** A gamepad's button came up. Losing the focus or the pad releases every button. */
public record GamepadReleased(Gamepad gamepad, GamepadButton button) {}
