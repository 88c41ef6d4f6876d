package dev.copra.input;

/** A key went down, or is being held and the system repeated it. */
public record KeyPressed(Key key, boolean repeat) {}
