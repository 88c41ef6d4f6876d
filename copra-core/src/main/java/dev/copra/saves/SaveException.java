package dev.copra.saves;

import org.jspecify.annotations.Nullable;

/** The saved values could not be written. The last save is whole, the new values are in memory, and the game may go on. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SaveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
