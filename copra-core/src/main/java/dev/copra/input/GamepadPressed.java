package dev.copra.input;

/** A gamepad's button went down. Unlike a key, it does not repeat. */
public record GamepadPressed(Gamepad gamepad, GamepadButton button) {}
