package dev.copra.saves.internal;

import java.util.Base64;

/** A saved byte array, held as it is written, which also makes it immutable and easy to compare. */
record Bytes(String base64) {
    static Bytes of(byte[] content) {
        return new Bytes(Base64.getEncoder().encodeToString(content));
    }

    byte[] content() {
        return Base64.getDecoder().decode(base64);
    }

    @Override
    public String toString() {
        return base64;
    }
}
