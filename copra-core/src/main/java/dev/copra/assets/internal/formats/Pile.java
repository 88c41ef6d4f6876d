package dev.copra.assets.internal.formats;

import java.util.Arrays;

/** Gathers the children of every open node in one array, so that each node gets an array of just its size. */
final class Pile<T> {
    private T[] items;
    private int size;

    Pile(T[] storage) {
        items = storage;
    }

    int size() {
        return size;
    }

    void push(T item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    /** Moves the newest items into {@code array}, filling it, and returns it. */
    T[] popInto(T[] array) {
        size -= array.length;
        System.arraycopy(items, size, array, 0, array.length);
        return array;
    }
}
