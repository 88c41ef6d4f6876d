package dev.copra.input;

/** The last thing that held a named action let go of it. */
public record InputActionReleased(InputAction action) {}
