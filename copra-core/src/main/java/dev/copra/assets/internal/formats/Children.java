package dev.copra.assets.internal.formats;

import java.util.AbstractList;
import java.util.RandomAccess;

/** A read-only view of a node's children. */
final class Children<T> extends AbstractList<T> implements RandomAccess {
    private final T[] items;

    Children(T[] items) {
        this.items = items;
    }

    @Override
    public T get(int index) {
        return items[index];
    }

    @Override
    public int size() {
        return items.length;
    }
}
