package dev.copra.input;

/** A gamepad has been found. For those that came before the listener did, see {@link Gamepads#connected}. */
public record GamepadConnected(Gamepad gamepad) {}
