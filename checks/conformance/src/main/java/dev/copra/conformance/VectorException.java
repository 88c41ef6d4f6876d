package dev.copra.conformance;

/** A vector that cannot be run as written. */
final class VectorException extends RuntimeException {
    private static final long serialVersionUID = 1;

    VectorException(String message) {
        super(message);
    }

    static VectorException unknown(String kind, String name) {
        return new VectorException("unknown " + kind + " \"" + name + "\"");
    }
}
