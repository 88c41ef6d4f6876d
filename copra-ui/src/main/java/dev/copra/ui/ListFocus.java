package dev.copra.ui;

import dev.copra.math.Direction;
import java.util.List;

/** Moves the focus among a list's items, most of which have no row, and among the controls of one row. */
final class ListFocus<T> {
    private final ListView<T> view;
    private final ListItems<T> items;
    private final RowPool<T> rows;

    ListFocus(ListView<T> view, ListItems<T> items, RowPool<T> rows) {
        this.view = view;
        this.items = items;
        this.rows = rows;
    }

    /** Returns false if the direction leads out of the list, or the focus is not in it. */
    boolean step(Direction direction) {
        view.notice();
        ListRow<T> row = rows.pinned();
        if (row == null) {
            return false;
        }
        List<Control> controls = Controls.focusableIn(row);
        int index = row.index() - direction.y();
        int column = controls.indexOf(view.ui.getFocused()) + direction.x();
        boolean inside = index >= 0 && index < items.count() && column >= 0 && column < controls.size();
        if (inside) {
            moveTo(index, column);
        }
        return inside;
    }

    /** Goes down by so many rows, or as far as there are any. Returns false if the focus is not in the list. */
    boolean leap(int rowCount) {
        view.notice();
        ListRow<T> row = rows.pinned();
        if (row != null) {
            long index = Math.max(0, Math.min(items.count() - 1, (long) row.index() + rowCount));
            moveTo((int) index, Controls.focusableIn(row).indexOf(view.ui.getFocused()));
            view.ui.focus.setVisible(true);
        }
        return row != null;
    }

    /** Focuses one of the controls of a row, of which the row itself is the first. */
    void moveTo(int index, int column) {
        ListRow<T> waiting = rows.pinned();
        if (waiting != null) {
            waiting.awaitsFocus = false;
        }
        List<Control> controls = Controls.focusableIn(rows.rowFor(index, items.list()));
        if (!controls.isEmpty()) {
            controls.get(Math.max(0, Math.min(column, controls.size() - 1))).requestFocus();
        }
        view.invalidateLayout();
    }

    boolean tabOut() {
        view.ui.focus.setVisible(true);
        view.ui.focus.stepOutOf(view, view.isShiftDown() ? -1 : 1);
        return true;
    }
}
