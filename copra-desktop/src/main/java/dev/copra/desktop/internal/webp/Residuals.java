package dev.copra.desktop.internal.webp;

import dev.copra.desktop.internal.webp.LossyHeader.Step;
import dev.copra.desktop.internal.webp.LossyHeader.Steps;
import java.util.Arrays;

/** Reads a macroblock's coefficients, and turns them into corrections of the predicted pixels. */
final class Residuals {
    /** A macroblock has 16 blocks of luma, then 4 of each chroma, and then that of the luma's averages. */
    static final int FIRST_CHROMA = 16;

    private static final int AVERAGES = 24;
    /** Along one edge, a macroblock has 4 blocks of luma, 2 of each chroma, and that of the averages. */
    private static final int EDGE = 9;

    private static final int LUMA_WITHOUT_DC = 0;
    private static final int LUMA_AVERAGES = 1;
    private static final int CHROMA = 2;
    private static final int LUMA_WITH_DC = 3;

    private static final int[] ZIGZAG = {0, 1, 4, 8, 5, 2, 3, 6, 9, 12, 13, 10, 7, 11, 14, 15};
    private static final int[] BANDS = {0, 1, 2, 3, 6, 4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7};
    private static final int[][] EXTRA_BITS = {
        {159},
        {165, 145},
        {173, 148, 140},
        {176, 155, 140, 135},
        {180, 157, 141, 134, 130},
        {254, 254, 243, 230, 196, 177, 153, 140, 133, 130, 129}
    };

    private final byte[] probabilities;
    private final int[][] blocks = new int[AVERAGES + 1][16];
    private final boolean[] hasCoefficients = new boolean[AVERAGES + 1];
    /** 1 where the neighbouring block had coefficients. */
    private final int[] above;

    private final int[] left = new int[EDGE];

    Residuals(byte[] probabilities, int columns) {
        this.probabilities = probabilities;
        above = new int[EDGE * columns];
    }

    void startRow() {
        Arrays.fill(left, 0);
    }

    void skip(int column, boolean isSplit) {
        int count = isSplit ? EDGE - 1 : EDGE;
        Arrays.fill(left, 0, count, 0);
        Arrays.fill(above, EDGE * column, EDGE * column + count, 0);
        Arrays.fill(hasCoefficients, false);
    }

    /** Returns whether there were any. */
    boolean read(BoolReader bits, int column, boolean isSplit, Steps steps) {
        int edge = EDGE * column;
        if (!isSplit) {
            readBlock(bits, AVERAGES, LUMA_AVERAGES, steps.averages(), edge + EDGE - 1, EDGE - 1);
            spreadAverages(blocks[AVERAGES]);
        }
        boolean any = false;
        for (int block = 0; block < FIRST_CHROMA; block++) {
            readBlock(bits, block, isSplit ? LUMA_WITH_DC : LUMA_WITHOUT_DC, steps.luma(), edge + block % 4, block / 4);
            any |= hasCoefficients[block];
        }
        for (int block = FIRST_CHROMA; block < AVERAGES; block++) {
            int first = block / 4 * 2 - 4;
            readBlock(bits, block, CHROMA, steps.chroma(), edge + first + block % 2, first + block / 2 % 2);
            any |= hasCoefficients[block];
        }
        return any;
    }

    /** Applies the inverse cosine transform, and adds the result to the 4 by 4 pixels at an index of the plane. */
    void addTo(Plane plane, int corner, int block) {
        if (!hasCoefficients[block]) {
            return;
        }
        int[] values = blocks[block];
        for (int x = 0; x < 4; x++) {
            inverseCosine(values, x, 4);
        }
        for (int y = 0; y < 4; y++) {
            inverseCosine(values, 4 * y, 1);
            for (int x = 0; x < 4; x++) {
                plane.add(corner + y * plane.stride + x, (values[4 * y + x] + 4) >> 3);
            }
        }
    }

    private void readBlock(BoolReader bits, int block, int kind, Step step, int aboveIndex, int leftIndex) {
        int[] values = blocks[block];
        int first = kind == LUMA_WITHOUT_DC ? 1 : 0;
        Arrays.fill(values, 0);
        values[0] = first == 1 ? blocks[AVERAGES][block] : 0;
        int context = above[aboveIndex] + left[leftIndex];
        int count = first;
        for (boolean mayEnd = true; count < values.length; count++) {
            int tree = ((kind * 8 + BANDS[count]) * 3 + context) * 11;
            if (mayEnd && !bits.read(probabilities[tree])) {
                break;
            }
            int magnitude = bits.read(probabilities[tree + 1]) ? readMagnitude(bits, tree) : 0;
            mayEnd = magnitude > 0;
            context = Math.min(2, magnitude);
            if (mayEnd) {
                values[ZIGZAG[count]] = (bits.flag() ? -magnitude : magnitude) * (count == 0 ? step.dc() : step.ac());
            }
        }
        above[aboveIndex] = count > first ? 1 : 0;
        left[leftIndex] = above[aboveIndex];
        hasCoefficients[block] = count > 1 || values[0] != 0;
    }

    private int readMagnitude(BoolReader bits, int tree) {
        if (!bits.read(probabilities[tree + 2])) {
            return 1;
        }
        if (!bits.read(probabilities[tree + 3])) {
            return bits.read(probabilities[tree + 4]) ? 3 + bits.bit(probabilities[tree + 5]) : 2;
        }
        int category;
        if (bits.read(probabilities[tree + 6])) {
            int high = bits.bit(probabilities[tree + 8]);
            category = 2 + 2 * high + bits.bit(probabilities[tree + 9 + high]);
        } else {
            category = bits.bit(probabilities[tree + 7]);
        }
        int extra = 0;
        for (int probability : EXTRA_BITS[category]) {
            extra = extra << 1 | bits.bit(probability);
        }
        return 3 + (2 << category) + extra;
    }

    /** The inverse Walsh-Hadamard transform, in place. */
    private static void spreadAverages(int[] values) {
        for (int x = 0; x < 4; x++) {
            inverseHadamard(values, x, 4);
        }
        for (int y = 0; y < 4; y++) {
            inverseHadamard(values, 4 * y, 1);
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = (values[i] + 3) >> 3;
        }
    }

    private static void inverseHadamard(int[] values, int at, int step) {
        int outerSum = values[at] + values[at + 3 * step];
        int outerDifference = values[at] - values[at + 3 * step];
        int innerSum = values[at + step] + values[at + 2 * step];
        int innerDifference = values[at + step] - values[at + 2 * step];
        values[at] = outerSum + innerSum;
        values[at + step] = outerDifference + innerDifference;
        values[at + 2 * step] = outerSum - innerSum;
        values[at + 3 * step] = outerDifference - innerDifference;
    }

    private static void inverseCosine(int[] values, int at, int step) {
        int evenSum = values[at] + values[at + 2 * step];
        int evenDifference = values[at] - values[at + 2 * step];
        int oddSum = timesCosine(values[at + step]) + timesSine(values[at + 3 * step]);
        int oddDifference = timesSine(values[at + step]) - timesCosine(values[at + 3 * step]);
        values[at] = evenSum + oddSum;
        values[at + step] = evenDifference + oddDifference;
        values[at + 2 * step] = evenDifference - oddDifference;
        values[at + 3 * step] = evenSum - oddSum;
    }

    /** Both are of an eighth of pi, times the root of two. */
    private static int timesCosine(int value) {
        return value + (value * 20_091 >> 16);
    }

    private static int timesSine(int value) {
        return value * 35_468 >> 16;
    }
}
