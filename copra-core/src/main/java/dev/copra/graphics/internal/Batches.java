package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Texture;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stream of items into {@link Batch batches}, reusing last frame's objects.
 *
 * <p>Software rasterisers and some GPUs sample every texture of a batch for every pixel. So what covers many pixels, a
 * large item or a long run, does not share a batch with other textures, as long as that takes only a few more batches.
 */
public final class Batches {
    private static final int LONG_RUN = 256;
    private static final int MAX_EXTRA_BATCHES = 32;

    private final List<Batch> pool = new ArrayList<>();
    private int size;
    private long generation;
    private int extraBatches;
    private boolean openHoldsLarge;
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
        extraBatches = 0;
        open = null;
    }

    /** Returns the texture unit for the items from {@code position} on, starting a new batch there if it must. */
    int unitFor(Texture texture, BlendMode blend, int position) {
        int unit = open == null ? -1 : open.admit(texture, blend);
        if (unit >= 0) {
            return unit;
        }
        if (open == null) {
            return start(texture, blend, position, Batch.Split.NEW_RUN);
        }
        return start(texture, blend, position, blendsOtherwise(blend) ? Batch.Split.BLEND : Batch.Split.TEXTURES);
    }

    /** Like {@link #unitFor}, keeping what covers many pixels away from other textures. */
    int sparingUnitFor(Texture texture, BlendMode blend, int position, boolean large) {
        if (open != null && extraBatches < MAX_EXTRA_BATCHES) {
            boolean heavy = openHoldsLarge || position - open.start >= LONG_RUN;
            if (open.holds(texture) ? large && open.textureCount() > 1 : large || heavy) {
                extraBatches++;
                int unit = start(texture, blend, position, whySpared(blend, large));
                openHoldsLarge = large;
                return unit;
            }
        }
        int unit = unitFor(texture, blend, position);
        openHoldsLarge |= large;
        return unit;
    }

    /** Lets more items join the last batch, which nothing has been added after. */
    void reopen() {
        open = pool.get(size - 1);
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

    private boolean blendsOtherwise(BlendMode blend) {
        return open != null && open.blend() != Batch.functionOf(blend);
    }

    private Batch.Split whySpared(BlendMode blend, boolean large) {
        if (blendsOtherwise(blend)) {
            return Batch.Split.BLEND;
        }
        return large ? Batch.Split.LARGE : openHoldsLarge ? Batch.Split.AFTER_LARGE : Batch.Split.AFTER_LONG_RUN;
    }

    private int start(Texture texture, BlendMode blend, int position, Batch.Split why) {
        close(position);
        if (size == pool.size()) {
            pool.add(new Batch());
        }
        Batch batch = pool.get(size++);
        batch.reset(position, blend);
        batch.split = why;
        open = batch;
        openHoldsLarge = false;
        return batch.admit(texture, blend);
    }
}
