package dev.copra.assets.internal.images;

/** Rows of samples as PNG and TIFF pack them: 1, 2, 4, 8 or 16 bits each, the most significant bit first. */
final class Samples {
    private Samples() {}

    static int bytesFor(int count, int depth) {
        return (count * depth + 7) / 8;
    }

    static int at(byte[] data, int rowStart, int index, int depth) {
        if (depth == 8) {
            return data[rowStart + index] & 255;
        }
        if (depth == 16) {
            return (data[rowStart + 2 * index] & 255) << 8 | data[rowStart + 2 * index + 1] & 255;
        }
        int bit = index * depth;
        return data[rowStart + (bit >> 3)] >> (8 - depth - (bit & 7)) & (1 << depth) - 1;
    }

    /** Scales a sample to 8 bits, rounding. */
    static byte toByte(int sample, int depth) {
        int largest = (1 << depth) - 1;
        return (byte) (depth == 8 ? sample : (sample * 255 + largest / 2) / largest);
    }
}
