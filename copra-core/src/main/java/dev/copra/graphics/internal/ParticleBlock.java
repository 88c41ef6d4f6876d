package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.internal.IntList;
import dev.copra.math.internal.Matrix;
import java.util.Arrays;

/**
 * Many quads with one picture, in a form made for changing all of them in every frame. They have slots like any quad, but
 * all that changes is in the four words of the edges table, so a particle uploads 16 bytes rather than 40:
 *
 * <ul>
 *   <li>edges: x, y, {@link #size} with {@link #turn}, colour.
 *   <li>centres and the first word of looks: the quad of an upright particle of size 1, as six 16-bit fractions.
 * </ul>
 *
 * <p>The slots are kept in runs of neighbours, so that the owner can write them in plain loops, and they never change, so
 * that the draw order need not.
 */
public final class ParticleBlock {
    /** A turn has this many bits, which is under a tenth of a degree. The size keeps a float's other bits. */
    public static final int TURN_BITS = 12;

    private static final int TURN_MASK = (1 << TURN_BITS) - 1;

    private final QuadStore store;
    private final int[] slots;
    private final IntList runEnds = new IntList();
    private final SpriteFrame frame;
    private final float sizeFactor;

    /** Takes slots for particles that start with no size. {@code aspect} is their height over their width. */
    public ParticleBlock(QuadStore store, int count, SpriteFrame frame, float aspect) {
        this.store = store;
        this.frame = frame;
        sizeFactor = Math.max(1, aspect);
        Matrix unit = new Matrix();
        unit.set(1 / sizeFactor, 0, 0, aspect / sizeFactor, 0, 0);
        Packing.undo(frame, unit);
        slots = new int[count];
        for (int particle = 0; particle < count; particle++) {
            int slot = store.allocate();
            store.setEdges(slot, 0, 0, 0, 0);
            store.setFrame(slot, frame, false, false);
            store.setColor(slot, pair(unit.tx, unit.ty));
            store.centers().words[2 * slot] = pair(unit.a, unit.b);
            store.centers().words[2 * slot + 1] = pair(unit.c, unit.d);
            store.centers().markChanged(slot);
            slots[particle] = slot;
        }
        Arrays.sort(slots);
        for (int particle = 1; particle <= count; particle++) {
            if (particle == count || slots[particle] != slots[particle - 1] + 1) {
                runEnds.add(particle);
            }
        }
    }

    /** Packs the length of a particle's longer side. */
    public static int size(float length) {
        return Float.floatToRawIntBits(length) << 1 & ~TURN_MASK;
    }

    /** Packs a clockwise turn. */
    public static int turn(float degrees) {
        return Math.round(degrees * ((1 << TURN_BITS) / 360f)) & TURN_MASK;
    }

    /** Returns what takes a particle's width to its longer side. */
    public float sizeFactor() {
        return sizeFactor;
    }

    public void setGroup(int group, BlendMode blend) {
        for (int slot : slots) {
            store.setGroup(slot, group, blend);
        }
    }

    public void addTo(DrawOrder order, BlendMode blend) {
        order.addParticles(slots, frame.texture(), blend);
    }

    public void free() {
        for (int slot : slots) {
            store.free(slot);
        }
    }

    /** Returns the array in which a particle's four words start at four times its slot. */
    public int[] words() {
        return store.edges().words;
    }

    /** Returns the particle after the last in a run. */
    public int endOfRun(int run) {
        return runEnds.get(run);
    }

    public int count() {
        return slots.length;
    }

    public int slotOf(int particle) {
        return slots[particle];
    }

    /** Has the particles from one until another, all in one run, uploaded. */
    public void markWritten(int from, int until) {
        for (int row = slots[from] >>> Table.ROW_SHIFT; row <= slots[until - 1] >>> Table.ROW_SHIFT; row++) {
            store.edges().markChanged(row << Table.ROW_SHIFT);
        }
    }

    private static int pair(float first, float second) {
        return (Math.round(first * Short.MAX_VALUE) & 0xFFFF) | Math.round(second * Short.MAX_VALUE) << 16;
    }
}
