package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.internal.IntList;
import java.util.Arrays;

/**
 * Many quads with one picture, whose owner writes their records straight into the tables. The slots are kept in runs of
 * neighbours, so that it can do so in plain loops, and they never change, so that the draw order need not.
 */
public final class QuadBlock {
    private final QuadStore store;
    private final int[] slots;
    private final IntList runEnds = new IntList();
    private final SpriteFrame frame;

    /** Takes slots for quads that start with no size. */
    public QuadBlock(QuadStore store, int count, SpriteFrame frame) {
        this.store = store;
        this.frame = frame;
        slots = new int[count];
        for (int quad = 0; quad < count; quad++) {
            int slot = store.allocate();
            store.setCenter(slot, 0, 0);
            store.setEdges(slot, 0, 0, 0, 0);
            store.setFrame(slot, frame, false, false);
            slots[quad] = slot;
        }
        Arrays.sort(slots);
        for (int quad = 1; quad <= count; quad++) {
            if (quad == count || slots[quad] != slots[quad - 1] + 1) {
                runEnds.add(quad);
            }
        }
    }

    public void setGroup(int group, BlendMode blend) {
        for (int slot : slots) {
            store.setGroup(slot, group, blend);
        }
    }

    public void addTo(DrawOrder order, BlendMode blend) {
        order.addQuads(slots, 0, slots.length, frame.texture(), blend);
    }

    public void free() {
        for (int slot : slots) {
            store.free(slot);
        }
    }

    public QuadStore store() {
        return store;
    }

    /** Returns the quad after the last in a run. */
    public int endOfRun(int run) {
        return runEnds.get(run);
    }

    public int slotOf(int quad) {
        return slots[quad];
    }

    /** Has the quads from one until another, all in one run, uploaded. */
    public void markWritten(int from, int until) {
        for (int row = slots[from] >>> Table.ROW_SHIFT; row <= slots[until - 1] >>> Table.ROW_SHIFT; row++) {
            store.centers().markChanged(row << Table.ROW_SHIFT);
            store.edges().markChanged(row << Table.ROW_SHIFT);
            store.looks().markChanged(row << Table.ROW_SHIFT);
        }
    }
}
