package dev.copra.saves;

import org.jspecify.annotations.Nullable;

/** A save could not be written, deleted or imported. What was stored is whole, and the game may go on. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SaveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
