package dev.copra.assets;

/** An asset is missing or cannot be read. The message names the file and the cause, and the game may go on. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public AssetException(String message) {
        super(message);
    }

    public AssetException(String message, Throwable cause) {
        super(message, cause);
    }
}
