package dev.copra.replay.internal;

/** A recording cannot be read, or the game does not follow it. The message is all that the developer needs to see. */
public final class ReplayException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ReplayException(String message) {
        super(message);
    }
}
