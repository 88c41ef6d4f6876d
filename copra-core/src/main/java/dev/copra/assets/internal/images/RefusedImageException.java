package dev.copra.assets.internal.images;

import java.io.IOException;

/** A picture that may well be sound, but is of a form that Copra does not read. */
public final class RefusedImageException extends IOException {
    private static final long serialVersionUID = 1L;

    RefusedImageException(String message) {
        super(message);
    }
}
