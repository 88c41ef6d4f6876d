package dev.copra.math.internal;

import java.util.Arrays;

/** A growing list of ints, without boxing. */
public final class IntList {
    private int[] values = new int[0];
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Returns the storage, for tight loops. It holds the values until the next {@link #add}. */
    public int[] array() {
        return values;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Growth.beyond(size));
        }
        values[size++] = value;
    }

    public int removeLast() {
        return values[--size];
    }

    /** Removes the first occurrence of a value, which must be there. */
    public void removeValue(int value) {
        int[] stored = values;
        int index = 0;
        while (stored[index] != value) {
            index++;
        }
        System.arraycopy(stored, index + 1, stored, index, --size - index);
    }

    /** Keeps the first {@code newSize} values. */
    public void truncate(int newSize) {
        size = newSize;
    }
}
