package dev.copra.input;

/** A mouse button went down at a point in the world. */
public record MousePressed(MouseButton button, float x, float y) {}
