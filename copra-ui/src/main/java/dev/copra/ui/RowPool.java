package dev.copra.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The few rows that stand for all of a list's items, and which item each stands for now. */
final class RowPool<T> {
    private final List<ListRow<T>> rows = new ArrayList<>();
    private final Supplier<ListRow<T>> factory;

    RowPool(Supplier<ListRow<T>> factory) {
        this.factory = factory;
    }

    /** Returns every row, the spare and hidden ones too. */
    List<ListRow<T>> all() {
        return rows;
    }

    @Nullable
    ListRow<T> find(int index) {
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).index() == index) {
                return rows.get(i);
            }
        }
        return null;
    }

    /** Returns the row that has the focus, or is waiting for it. */
    @Nullable
    ListRow<T> pinned() {
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).index() != ListRow.SPARE && rows.get(i).isPinned()) {
                return rows.get(i);
            }
        }
        return null;
    }

    /** Returns the row of an item, binding a spare or a new one if it has none. */
    ListRow<T> rowFor(int index, List<? extends T> items) {
        ListRow<T> row = find(index);
        if (row == null) {
            row = find(ListRow.SPARE);
            if (row == null) {
                row = factory.get();
                rows.add(row);
            }
            row.bind(index, items.get(index));
        }
        return row;
    }

    /** Gives a row to each item from {@code first} to {@code last}, and takes it from all others but the pinned one. */
    void cover(int first, int last, List<? extends T> items) {
        retireOutside(first, last);
        for (int index = first; index <= last; index++) {
            rowFor(index, items);
        }
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).setVisible(rows.get(i).index() != ListRow.SPARE);
        }
    }

    /** Binds each row in use again, {@code shift} items further on, and the pinned one to an index of its own. */
    void rebind(List<? extends T> items, int shift, int pinnedIndex) {
        ListRow<T> pinned = pinned();
        for (ListRow<T> row : rows) {
            int index = row == pinned ? pinnedIndex : row.index() + shift;
            boolean displaced = row != pinned && index == pinnedIndex;
            if (row.index() != ListRow.SPARE && !displaced && index >= 0 && index < items.size()) {
                row.bind(index, items.get(index));
            } else {
                row.retire();
                row.setVisible(false);
            }
        }
    }

    private void retireOutside(int first, int last) {
        for (int i = 0; i < rows.size(); i++) {
            ListRow<T> row = rows.get(i);
            if ((row.index() < first || row.index() > last) && !row.isPinned()) {
                row.retire();
            }
        }
    }

    /** Returns the height that the tallest row in use needs at a width, or 0. */
    float tallest(float width) {
        float tallest = 0;
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).index() != ListRow.SPARE) {
                tallest = Math.max(tallest, rows.get(i).getPreferredHeight(width));
            }
        }
        return tallest;
    }
}
