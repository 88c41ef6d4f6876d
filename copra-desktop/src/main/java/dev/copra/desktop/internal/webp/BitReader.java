package dev.copra.desktop.internal.webp;

import java.io.IOException;

/** The bits of a lossless stream, the least significant first. */
final class BitReader {
    private final Chunk chunk;
    private int next;
    private long held;
    private int heldCount;

    BitReader(Chunk chunk) {
        this.chunk = chunk;
        next = chunk.start();
    }

    /** Returns the next 32 bits without taking them. Any beyond the end are zero. */
    int peek() {
        for (; heldCount < Integer.SIZE && next < chunk.end(); heldCount += 8) {
            held |= (chunk.file()[next++] & 255L) << heldCount;
        }
        return (int) held;
    }

    /** Takes bits that have been peeked at. */
    void skip(int count) throws IOException {
        held >>>= count;
        heldCount -= count;
        if (heldCount < 0) {
            throw damaged("the compressed pixels end too soon");
        }
    }

    int read(int count) throws IOException {
        int value = peek() & (1 << count) - 1;
        skip(count);
        return value;
    }

    IOException damaged(String cause) {
        return Chunk.damaged(next - heldCount / 8, cause);
    }
}
