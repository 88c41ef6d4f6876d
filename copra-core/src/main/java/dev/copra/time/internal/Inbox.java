package dev.copra.time.internal;

import dev.copra.math.internal.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A queue that any thread may post to and the game thread drains. Each thread's posts keep their order. */
public final class Inbox<T> {
    /** A list that has held more is let go, so that one burst does not keep its memory for good. */
    private static final int MOST_KEPT = 1 << 16;

    private final Object lock = new Object();
    private List<T> posted = new ArrayList<>();
    private List<T> draining = new ArrayList<>();

    /**
     * Adds an item to the backlog.
     *
     * @throws IllegalStateException if that is full, in which case nothing has changed
     */
    public void post(T item) {
        synchronized (lock) {
            if (!Limit.BACKLOG.allows(posted.size() + 1)) {
                throw new IllegalStateException("Nothing was posted, because the game has reached " + Limit.BACKLOG
                        + ". It is paused, stopped, over, or slower than its posters. Post less often, or try again.");
            }
            posted.add(item);
        }
    }

    /** Adds an item however full the backlog is. It is for the rare ones that the game cannot do without. */
    public void postVital(T item) {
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
        draining = batch.size() > MOST_KEPT ? new ArrayList<>() : batch;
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
