package dev.copra.input;

/** A named action began to be held. It follows the event of the key or button that did it. */
public record InputActionPressed(InputAction action) {}
