package dev.copra.input;

/** The mouse moved to a point in the world. */
public record MouseMoved(float x, float y) {}
