package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Texture;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a stream of items into as few {@link Batch batches} as their order allows, reusing last frame's objects. */
public final class Batches {
    private final List<Batch> pool = new ArrayList<>();
    private int size;
    private long generation;
    private @Nullable Batch open;

    public int size() {
        return size;
    }

    public Batch get(int index) {
        return pool.get(index);
    }

    /** Returns a number that changes whenever the units that {@link #unitFor} has given out stop being good. */
    long generation() {
        return generation;
    }

    void clear() {
        generation++;
        size = 0;
        open = null;
    }

    /** Returns the texture unit for the items from {@code position} on, starting a new batch there if it must. */
    int unitFor(Texture texture, BlendMode blend, int position) {
        int unit = open == null ? -1 : open.admit(texture, blend);
        if (unit >= 0) {
            return unit;
        }
        close(position);
        if (size == pool.size()) {
            pool.add(new Batch());
        }
        Batch batch = pool.get(size++);
        batch.reset(position, blend);
        open = batch;
        return batch.admit(texture, blend);
    }

    /** Ends the open batch, if any, just before {@code position}. */
    void close(int position) {
        if (open != null) {
            open.end = position;
            open.drawAll();
            open = null;
            generation++;
        }
    }
}
