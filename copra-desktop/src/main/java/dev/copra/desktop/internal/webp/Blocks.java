package dev.copra.desktop.internal.webp;

/** A value for each square of a lossless picture. The squares' side is two to the power of {@code shift}. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Blocks(int shift, int across, int[] values) {
    /** Returns one square of value zero, larger than any picture. */
    static Blocks uniform() {
        return new Blocks(Short.SIZE, 1, new int[1]);
    }

    static int count(int pixels, int shift) {
        return (pixels + (1 << shift) - 1) >> shift;
    }

    int at(int x, int y) {
        return values[(y >> shift) * across + (x >> shift)];
    }
}
