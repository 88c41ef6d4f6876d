package dev.copra.time.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A queue that any thread may post to and the game thread drains. Each thread's posts keep their order. */
public final class Inbox<T> {
    private final Object lock = new Object();
    private List<T> posted = new ArrayList<>();
    private List<T> draining = new ArrayList<>();

    public void post(T item) {
        synchronized (lock) {
            posted.add(item);
        }
    }

    /** Handles what was posted before this call. What is posted meanwhile waits, so a frame always ends. */
    public void drain(Consumer<T> handler) {
        List<T> batch;
        synchronized (lock) {
            batch = posted;
            posted = draining;
        }
        draining = batch;
        try {
            for (int i = 0; i < batch.size(); i++) {
                handler.accept(batch.get(i));
            }
        } finally {
            batch.clear();
        }
    }

    public void clear() {
        synchronized (lock) {
            posted.clear();
        }
    }
}
