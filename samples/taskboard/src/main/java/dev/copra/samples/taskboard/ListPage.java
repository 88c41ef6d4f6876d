package dev.copra.samples.taskboard;

import dev.copra.ui.Column;
import dev.copra.ui.ListView;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A list of cards that can be clicked, or an {@link EmptyState} while there is nothing to list. */
final class ListPage<T> extends Column {
    final ListView<T> list;

    private final EmptyState empty;

    ListPage(EmptyState empty, BiConsumer<Card, T> binder, Consumer<T> onClick) {
        this.empty = addChild(empty);
        list = addChild(new ListView<T>(List.of(), Card::new, binder));
        list.setSelectable(false).onSelect(onClick).grow();
        Look.asCards(list);
    }

    void show(List<T> items) {
        list.setItems(items).setVisible(!items.isEmpty());
        empty.setVisible(items.isEmpty());
    }
}
