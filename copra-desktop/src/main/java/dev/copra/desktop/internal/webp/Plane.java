package dev.copra.desktop.internal.webp;

import java.util.Arrays;

/** One channel of a lossy picture, in whole macroblocks, within the border that VP8 predicts its edges from. */
final class Plane {
    private static final byte ABOVE_THE_TOP = 127;
    private static final byte LEFT_OF_THE_EDGE = (byte) 129;

    /** The side of a macroblock. */
    final int side;

    final int stride;
    private final byte[] samples;

    Plane(int side, int columns, int rows) {
        this.side = side;
        stride = 1 + side * columns;
        samples = new byte[stride * (1 + side * rows)];
        Arrays.fill(samples, LEFT_OF_THE_EDGE);
        Arrays.fill(samples, 0, stride, ABOVE_THE_TOP);
    }

    static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }

    int indexOf(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    int get(int index) {
        return samples[index] & 255;
    }

    void set(int index, int value) {
        samples[index] = (byte) clamp(value, 0, 255);
    }

    void add(int index, int change) {
        set(index, get(index) + change);
    }
}
