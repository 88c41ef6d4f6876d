package dev.copra.dev.internal.source;

/** The source does not compile. The message gives each fault's file, line and cause. */
final class CompileException extends Exception {
    private static final long serialVersionUID = 1;

    CompileException(String message) {
        super(message);
    }
}
