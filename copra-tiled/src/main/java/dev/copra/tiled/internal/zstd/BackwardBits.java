package dev.copra.tiled.internal.zstd;

import java.util.zip.DataFormatException;

/** An entropy-coded stream, which is read from its last bit to its first. Past the first, it gives zeros. */
final class BackwardBits {
    private final Input input;
    private int remaining;

    /** Takes all that is left of an input. */
    BackwardBits(Input source) throws DataFormatException {
        input = source.take(source.remaining());
        int last = input.remaining() == 0 ? 0 : input.bytes[input.end - 1] & 0xFF;
        Input.require(last != 0, "a stream lacks its end mark");
        remaining = 8 * (input.remaining() - 1) + Input.highestBit(last);
    }

    /** Returns the next bits, 24 at most, without using them up. */
    int peek(int count) {
        return input.bitsAt(remaining - count, count);
    }

    void skip(int count) {
        remaining -= count;
    }

    int read(int count) {
        if (count > 24) {
            return read(count - 16) << 16 | read(16);
        }
        int bits = peek(count);
        skip(count);
        return bits;
    }

    boolean isOverrun() {
        return remaining < 0;
    }

    void requireUsedUp() throws DataFormatException {
        Input.require(remaining == 0, "a stream has the wrong length");
    }
}
