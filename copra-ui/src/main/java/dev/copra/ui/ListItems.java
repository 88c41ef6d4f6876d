package dev.copra.ui;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The game's own list as a {@link ListView} last saw it, and the selected item, which it follows as the list changes. */
final class ListItems<T> {
    static final int NONE = -1;

    private List<? extends T> list;
    private int count;
    private int selectedIndex = NONE;
    private @Nullable T selected;

    ListItems(List<? extends T> list) {
        this.list = Objects.requireNonNull(list, "items");
        count = list.size();
    }

    List<? extends T> list() {
        return list;
    }

    /** Returns the size of the list at the last {@link #catchUp}. */
    int count() {
        return count;
    }

    int selectedIndex() {
        return selectedIndex;
    }

    @Nullable
    T selected() {
        return selected;
    }

    void replace(List<? extends T> newList) {
        list = Objects.requireNonNull(newList, "items");
    }

    boolean hasChangedSize() {
        return list.size() != count;
    }

    /** Takes up the list as it is now, and returns by how many items it has grown. */
    int catchUp() {
        int added = list.size() - count;
        count = list.size();
        select(locate(selected, selectedIndex, added));
        return added;
    }

    void select(int index) {
        selectedIndex = index;
        selected = index == NONE ? null : list.get(index);
    }

    /** Finds where an item has gone, searching only if it has neither stayed nor moved along with the end. */
    int locate(@Nullable T item, int index, int added) {
        if (item == null) {
            return NONE;
        }
        return isAt(index, item) ? index : isAt(index + added, item) ? index + added : list.indexOf(item);
    }

    boolean isAt(int index, @Nullable T item) {
        return index >= 0 && index < count && list.get(index).equals(item);
    }
}
