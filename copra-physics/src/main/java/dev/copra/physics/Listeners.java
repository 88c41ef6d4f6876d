package dev.copra.physics;

import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Callbacks in the order added. One cancelled during a round is not called, and one added waits for the next. */
final class Listeners<T> {
    /** Replaced rather than edited, so that a round in progress keeps its own. */
    private List<Entry> entries = List.of();

    Handle add(Consumer<? super T> callback) {
        Entry entry = new Entry(Objects.requireNonNull(callback, "listener"));
        entries = new ArrayList<>(entries);
        entries.add(entry);
        return entry;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    void call(T event) {
        List<Entry> round = entries;
        for (int i = 0; i < round.size(); i++) {
            Entry entry = round.get(i);
            if (entry.active) {
                entry.callback.accept(event);
            }
        }
    }

    private final class Entry implements Handle {
        private final Consumer<? super T> callback;
        private boolean active = true;

        Entry(Consumer<? super T> callback) {
            this.callback = callback;
        }

        @Override
        public void cancel() {
            active = false;
            entries = new ArrayList<>(entries);
            entries.remove(this);
        }

        @Override
        public boolean isActive() {
            return active;
        }
    }
}
