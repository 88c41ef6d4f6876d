package dev.copra.inspector.internal;

import dev.copra.scene.Node;
import dev.copra.ui.Box;
import dev.copra.ui.Column;
import dev.copra.ui.ListView;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A page that is a line of totals above a list. */
abstract class ListPage<T> implements Page {
    private final String title;
    private final List<T> items = new ArrayList<>();
    private final Text summary = Look.line(Look.MUTED);
    private final ListView<T> list;
    private final Box column;

    <R extends Node> ListPage(String title, float rowHeight, Supplier<R> factory, BiConsumer<R, T> binder) {
        this.title = title;
        list = new ListView<>(items, factory, binder).setRowHeight(rowHeight).setSelectable(false);
        list.setName(title);
        list.onSelect(this::onClick);
        column = new Column(summary, list).setGap(Look.GAP);
    }

    /** Fills an empty list with the items as they are now, and returns the line of totals. */
    abstract String collect(List<T> out);

    abstract void onClick(T item);

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final Widget widget() {
        return column;
    }

    @Override
    public final void refresh() {
        items.clear();
        summary.setText(collect(items));
        list.refresh();
    }
}
