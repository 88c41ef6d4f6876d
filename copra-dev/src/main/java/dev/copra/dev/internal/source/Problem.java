package dev.copra.dev.internal.source;

/**
 * Something that keeps a change from showing, in words for the screen.
 *
 * @param detail where and why, in one or more lines
 */
public record Problem(String headline, String detail) {}
