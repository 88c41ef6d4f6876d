package dev.copra.input;

/** The answer to a request to paste, when no text session is under way. */
public record TextPasted(String text) {}
