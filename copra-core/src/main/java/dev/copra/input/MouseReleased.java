package dev.copra.input;

/** A mouse button came up at a point in the world. Losing the focus releases every button. */
public record MouseReleased(MouseButton button, float x, float y) {}
