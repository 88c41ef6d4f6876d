package dev.copra.tiled.internal.zstd;

import java.util.Arrays;
import java.util.zip.DataFormatException;

/** The bytes decoded so far. It grows with what the data really holds, never with what a header claims. */
final class Output {
    private final int limit;
    private byte[] bytes = new byte[0];
    private int size;
    private int frameStart;

    Output(int limit) {
        this.limit = limit;
    }

    void beginFrame() {
        frameStart = size;
    }

    int frameSize() {
        return size - frameStart;
    }

    int frameChecksum() {
        return (int) XxHash64.of(bytes, frameStart, size);
    }

    void append(Input source, int count) throws DataFormatException {
        int from = source.skip(count);
        int to = extend(count);
        System.arraycopy(source.bytes, from, bytes, to, count);
    }

    void fill(byte value, int count) throws DataFormatException {
        int from = extend(count);
        Arrays.fill(bytes, from, size, value);
    }

    /** Copies from {@code distance} bytes back. A copy that is longer than that reads what it has just written. */
    void repeat(int distance, int count) throws DataFormatException {
        Input.require(distance > 0 && distance <= frameSize(), "it refers to bytes before its start");
        for (int i = extend(count); i < size; i++) {
            bytes[i] = bytes[i - distance];
        }
    }

    byte[] toArray() {
        return size == bytes.length ? bytes : Arrays.copyOf(bytes, size);
    }

    private int extend(int count) throws DataFormatException {
        if (count > limit - size) {
            throw new DataFormatException("it unpacks to more than " + limit + " bytes");
        }
        size += count;
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, size + Math.min(size, limit - size));
        }
        return size - count;
    }
}
