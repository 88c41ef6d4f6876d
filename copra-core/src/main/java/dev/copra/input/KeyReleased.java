package dev.copra.input;

/**
 * A key came up.
 *
 * @param cancelled whether the game lost the focus, which releases every key, rather than the player letting go
 */
public record KeyReleased(Key key, boolean cancelled) {}
