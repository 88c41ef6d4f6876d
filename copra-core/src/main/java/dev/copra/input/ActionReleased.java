package dev.copra.input;

/** The last thing that held a named action let go of it. */
public record ActionReleased(InputAction action) {}
