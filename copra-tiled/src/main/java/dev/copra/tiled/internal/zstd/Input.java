package dev.copra.tiled.internal.zstd;

import java.util.zip.DataFormatException;

/** A stretch of compressed bytes, read from the front. Numbers are little-endian. */
final class Input {
    final byte[] bytes;
    final int end;
    int position;

    Input(byte[] bytes, int from, int end) {
        this.bytes = bytes;
        this.position = from;
        this.end = end;
    }

    static void require(boolean condition, String fault) throws DataFormatException {
        if (!condition) {
            throw new DataFormatException(fault);
        }
    }

    int remaining() {
        return end - position;
    }

    /** Steps over some bytes, and returns where they begin. */
    int skip(int count) throws DataFormatException {
        require(count >= 0 && count <= remaining(), "it ends too soon");
        position += count;
        return position - count;
    }

    /** Steps over some bytes, and returns them as an input of their own. */
    Input take(int count) throws DataFormatException {
        int from = skip(count);
        return new Input(bytes, from, position);
    }

    /** Reads a number of up to four bytes. */
    int number(int size) throws DataFormatException {
        return numberAt(bytes, skip(size), size);
    }

    static int numberAt(byte[] bytes, int from, int size) {
        int value = 0;
        for (int i = 0; i < size; i++) {
            value |= (bytes[from + i] & 0xFF) << 8 * i;
        }
        return value;
    }

    /** Returns up to 24 bits, counting from the lowest bit of the next byte. Those outside the input are 0. */
    int bitsAt(int firstBit, int count) {
        int from = position + (firstBit >> 3);
        int window = 0;
        for (int i = Math.max(from, position); i < Math.min(from + 4, end); i++) {
            window |= (bytes[i] & 0xFF) << 8 * (i - from);
        }
        return window >>> (firstBit & 7) & (1 << count) - 1;
    }

    static int highestBit(int value) {
        return 31 - Integer.numberOfLeadingZeros(value);
    }
}
