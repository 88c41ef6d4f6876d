package dev.copra.tools;

/** A user's mistake. Its message is all that they need to see. */
public final class ToolException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ToolException(String message) {
        super(message);
    }
}
