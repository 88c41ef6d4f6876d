package dev.copra.graphics.internal;

import dev.copra.math.Rect;
import dev.copra.math.internal.IntList;
import java.util.Arrays;

/**
 * Leaves quads that are far off screen out of the draw order. It works only while a sample shows that enough of them
 * are, so a scene that is all on screen pays for nothing but the sample.
 *
 * <p>Each quad's verdict is kept. A row of quads is tested again only when one of them changes, or when one of their
 * groups leaves its {@linkplain GroupWindows window}, so a scrolling world costs nothing in most frames.
 */
final class Culler {
    /** Below this many quads the GPU discards the far ones faster than they could be sorted out. */
    private static final int FEWEST_QUADS = 512;

    private static final int SAMPLES = 48;
    private static final int FAR_SAMPLES_TO_START = SAMPLES / 3;
    private static final int FAR_SAMPLES_TO_GO_ON = SAMPLES / 6;

    /** 2^32 over the golden ratio. Its multiples spread evenly, and fall in step with no pattern in a scene. */
    private static final long SPREAD = 0x9E3779B9L;

    private final QuadStore quads;
    private final GroupStore groups;
    private final DrawOrder order;
    private final GroupWindows windows;
    private final Table kept = new Table(1);
    private int keptCount;
    private boolean active;
    private boolean distrusted;

    private boolean[] near = new boolean[0];
    private boolean[] staleRows = new boolean[0];

    // The span of rows in which each group has had quads since its window was renewed.
    private int[] firstRow = new int[0];
    private int[] lastRow = new int[0];

    Culler(QuadStore quads, GroupStore groups, DrawOrder order) {
        this.quads = quads;
        this.groups = groups;
        this.order = order;
        windows = new GroupWindows(groups);
    }

    /** Returns the entries to draw, which the batches' ranges refer to. */
    Table entries() {
        return active ? kept : order.entries();
    }

    int quadCount() {
        return active ? keptCount : order.length();
    }

    /** Call this after the groups are resolved and before the tables are uploaded, since it reads what has changed. */
    void update(Rect screen, boolean orderRebuilt) {
        boolean screenChanged = windows.setScreen(screen);
        boolean wasActive = active;
        active = order.worthCulling() >= FEWEST_QUADS
                && farSamples() >= (wasActive ? FAR_SAMPLES_TO_GO_ON : FAR_SAMPLES_TO_START);
        if (active) {
            boolean afresh = screenChanged || !wasActive || distrusted;
            distrusted = false;
            makeRoom();
            renewWindows(afresh);
            boolean verdictChanged = testStaleRows(afresh);
            if (verdictChanged || afresh || orderRebuilt) {
                keepNearEntries();
            }
        } else if (wasActive) {
            for (int i = 0; i < order.batches().size(); i++) {
                order.batches().get(i).drawAll();
            }
        }
    }

    /** Has the next update test every quad again. */
    void distrustVerdicts() {
        distrusted = true;
    }

    private int farSamples() {
        int far = 0;
        for (long sample = 1; sample <= SAMPLES; sample++) {
            int index = (int) ((sample * SPREAD & 0xFFFFFFFFL) * order.length() >>> 32);
            far += windows.isNearNow(quads, order.entries().words[index] & DrawOrder.SLOT_BITS) ? 0 : 1;
        }
        return far;
    }

    private void makeRoom() {
        windows.makeRoom();
        int rows = quads.centers().rowCapacity();
        if (staleRows.length < rows) {
            staleRows = new boolean[rows];
            near = Arrays.copyOf(near, rows * Table.ROW_LENGTH);
        }
        if (firstRow.length < groups.table().size()) {
            firstRow = Arrays.copyOf(firstRow, groups.table().rowCapacity() * Table.ROW_LENGTH);
            lastRow = Arrays.copyOf(lastRow, firstRow.length);
        }
    }

    private void renewWindows(boolean all) {
        IntList moved = groups.lastResolved();
        int count = all ? groups.table().size() : moved.size();
        for (int i = 0; i < count; i++) {
            int group = all ? i : moved.get(i);
            if (all || !windows.stillCovers(group)) {
                windows.renew(group);
                for (int row = firstRow[group]; !all && row <= lastRow[group]; row++) {
                    staleRows[row] = true;
                }
                firstRow[group] = Integer.MAX_VALUE;
                lastRow[group] = -1;
            }
        }
    }

    /** Returns true if any quad has come near or gone far. */
    private boolean testStaleRows(boolean all) {
        boolean changed = false;
        for (int row = 0; row < staleRows.length; row++) {
            if (all
                    || staleRows[row]
                    || quads.centers().isRowChanged(row)
                    || quads.edges().isRowChanged(row)) {
                changed |= testRow(row);
                staleRows[row] = false;
            }
        }
        return changed;
    }

    private boolean testRow(int row) {
        boolean changed = false;
        int previousGroup = -1;
        int end = Math.min(quads.centers().size(), (row + 1) * Table.ROW_LENGTH);
        for (int slot = row * Table.ROW_LENGTH; slot < end; slot++) {
            int group = quads.groupOf(slot);
            if (group != previousGroup) {
                firstRow[group] = Math.min(firstRow[group], row);
                lastRow[group] = Math.max(lastRow[group], row);
                previousGroup = group;
            }
            boolean isNear = windows.isNear(quads, slot);
            changed |= isNear != near[slot];
            near[slot] = isNear;
        }
        return changed;
    }

    private void keepNearEntries() {
        int[] entries = order.entries().words;
        int count = 0;
        for (int i = 0; i < order.batches().size(); i++) {
            Batch batch = order.batches().get(i);
            int first = count;
            for (int index = batch.start; index < batch.end; index++) {
                if (!batch.cullable || near[entries[index] & DrawOrder.SLOT_BITS]) {
                    kept.overwrite(count++, entries[index]);
                }
            }
            batch.drawOnly(first, count - first);
        }
        keptCount = count;
    }
}
