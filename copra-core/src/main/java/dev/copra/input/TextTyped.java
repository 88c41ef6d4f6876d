package dev.copra.input;

/** The player typed text, as the keyboard layout or input method produced it. */
public record TextTyped(String text) {}
