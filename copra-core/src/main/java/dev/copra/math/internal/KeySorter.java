package dev.copra.math.internal;

import java.util.Arrays;

/** Sorts int values by int keys, stably and without allocating once it has grown. */
public final class KeySorter {
    private static final int INSERTION_LIMIT = 48;
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final int[] starts = new int[DIGITS];

    /** Keys in the high halves and values in the low. */
    private long[] pairs = new long[0];

    private long[] spare = new long[0];
    private int size;

    /** Returns a key that sorts as a float does. */
    public static int keyOf(float value) {
        // Adding zero turns -0 into 0. A negative float's bits count the wrong way.
        int bits = Float.floatToIntBits(value + 0f);
        return bits ^ (bits >> 31 & Integer.MAX_VALUE);
    }

    /** Makes room for {@code count} pairs, each of which must then be {@linkplain #set set}. */
    public void resize(int count) {
        size = count;
        if (count > pairs.length) {
            pairs = new long[Growth.beyond(count)];
            spare = new long[pairs.length];
        }
    }

    public void set(int index, int key, int value) {
        pairs[index] = (long) key << 32 | value & 0xFFFFFFFFL;
    }

    public int key(int index) {
        return (int) (pairs[index] >> 32);
    }

    public int value(int index) {
        return (int) pairs[index];
    }

    public void sort() {
        if (size <= INSERTION_LIMIT) {
            insertionSort();
            return;
        }
        int differingBits = 0;
        for (int i = 1; i < size; i++) {
            differingBits |= key(i) ^ key(0);
        }
        for (int shift = 0; shift < 32; shift += DIGIT_BITS) {
            if ((differingBits >>> shift & DIGITS - 1) != 0) {
                sortByDigit(shift);
            }
        }
    }

    private void insertionSort() {
        for (int i = 1; i < size; i++) {
            long pair = pairs[i];
            int key = key(i);
            int place = i;
            for (; place > 0 && key(place - 1) > key; place--) {
                pairs[place] = pairs[place - 1];
            }
            pairs[place] = pair;
        }
    }

    private void sortByDigit(int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) {
            starts[digit(i, shift)]++;
        }
        for (int digit = 0, start = 0; digit < DIGITS; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int i = 0; i < size; i++) {
            spare[starts[digit(i, shift)]++] = pairs[i];
        }
        long[] sorted = spare;
        spare = pairs;
        pairs = sorted;
    }

    private int digit(int index, int shift) {
        // Flipping the sign bit puts negative keys first.
        return (key(index) ^ Integer.MIN_VALUE) >>> shift & DIGITS - 1;
    }
}
