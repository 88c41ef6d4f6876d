package dev.copra.text.internal;

import java.util.Arrays;

/** Lengths by key, with no boxing. It starts afresh when full, since the pairs of a large script are endless. */
final class MeasureCache {
    private static final int SLOT_BITS = 13;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final long EMPTY = 0;

    private final long[] keys = new long[SLOTS];
    private final float[] lengths = new float[SLOTS];
    private int count;

    /** Returns the length kept for a key other than 0, or NaN. */
    float get(long key) {
        int slot = slotOf(key);
        return keys[slot] == key ? lengths[slot] : Float.NaN;
    }

    /** Keeps a length, and returns it. */
    float put(long key, float length) {
        if (count == SLOTS / 2) {
            Arrays.fill(keys, EMPTY);
            count = 0;
        }
        int slot = slotOf(key);
        keys[slot] = key;
        lengths[slot] = length;
        count++;
        return length;
    }

    private int slotOf(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        while (keys[slot] != EMPTY && keys[slot] != key) {
            slot = (slot + 1) % SLOTS;
        }
        return slot;
    }
}
