package dev.copra.input;

/** A key came up. Losing the focus releases every key. */
public record KeyReleased(Key key) {}
