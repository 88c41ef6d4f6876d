package dev.copra.input;

/** A gamepad has gone, and its buttons have been released. This is a good moment to pause the game. */
public record GamepadDisconnected(Gamepad gamepad) {}
