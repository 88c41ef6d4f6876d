package dev.copra.input;

/** The wheel turned while the mouse was at a point in the world. Amounts are notches, positive to the right and up. */
public record MouseScrolled(float x, float y, float amountX, float amountY) {}
