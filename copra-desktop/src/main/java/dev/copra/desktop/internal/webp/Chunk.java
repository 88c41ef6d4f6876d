package dev.copra.desktop.internal.webp;

import java.io.IOException;

/** The bytes of a file from {@code start} until {@code end}. */
@SuppressWarnings("ArrayRecordComponent") // A view, which is never compared.
record Chunk(byte[] file, int start, int end) {
    int length() {
        return end - start;
    }

    /** Reads a little-endian number of up to three bytes. */
    int number(int offset, int bytes) throws IOException {
        Chunk field = part(offset, bytes);
        int value = 0;
        for (int i = field.end - 1; i >= field.start; i--) {
            value = value << 8 | file[i] & 255;
        }
        return value;
    }

    Chunk part(int offset, int length) throws IOException {
        if (length < 0 || offset > length() - length) {
            throw damaged(end, "a chunk ends before its content does");
        }
        return new Chunk(file, start + offset, start + offset + length);
    }

    Chunk from(int offset) throws IOException {
        return part(offset, length() - offset);
    }

    static IOException damaged(int offset, String cause) {
        return new IOException("the WebP is damaged at byte " + offset + ": " + cause + ". Export it again.");
    }
}
