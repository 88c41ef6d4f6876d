package dev.copra.graphics.internal;

import dev.copra.math.Rect;
import dev.copra.math.internal.Box;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * For each group, the part of its own space that is on or near the screen. A window is wider than the screen, so it
 * stays good while the group scrolls a little, and tests made against it need not be repeated.
 */
final class GroupWindows {
    /** How far a window reaches past the screen, as a share of the screen's shorter side. */
    private static final float MARGIN = 1f / 8;

    /** Part of the margin that is never used up, which absorbs rounding. */
    private static final float SAFETY = 1f / 128;

    // A window is its centre and its half size, in the group's space.
    private static final int FLOATS = 4;

    private final GroupStore store;
    private final Table groups;
    private final float[] scratch = new float[FLOATS];
    private float[] windows = new float[0];
    private final Box screen = new Box();
    private @Nullable Rect visibleRect;

    GroupWindows(GroupStore store) {
        this.store = store;
        groups = store.table();
    }

    /** Returns true if the screen has changed, in which case every window must be renewed. */
    boolean setScreen(Rect visible) {
        boolean changed = !visible.equals(visibleRect);
        visibleRect = visible;
        screen.set(visible);
        return changed;
    }

    /** Gives every group a window, even one that was freed before its first frame: free slots may still name it. */
    void makeRoom() {
        if (windows.length < groups.size() * FLOATS) {
            windows = Arrays.copyOf(windows, groups.rowCapacity() * Table.ROW_LENGTH * FLOATS);
        }
    }

    void renew(int group) {
        mapScreen(group, MARGIN, windows, group * FLOATS);
    }

    /** Tells whether the screen is still inside a group's window, now that the group has moved. */
    boolean stillCovers(int group) {
        int at = group * FLOATS;
        mapScreen(group, SAFETY, scratch, 0);
        return Math.abs(scratch[0] - windows[at]) + scratch[2] <= windows[at + 2]
                && Math.abs(scratch[1] - windows[at + 1]) + scratch[3] <= windows[at + 3];
    }

    boolean isNear(QuadStore quads, int slot) {
        return overlaps(quads, slot, windows, quads.groupOf(slot) * FLOATS);
    }

    /** Like {@link #isNear}, without needing the group's window to be up to date. */
    boolean isNearNow(QuadStore quads, int slot) {
        mapScreen(quads.groupOf(slot), MARGIN, scratch, 0);
        return overlaps(quads, slot, scratch, 0);
    }

    private static boolean overlaps(QuadStore quads, int slot, float[] window, int at) {
        Table centers = quads.centers();
        Table edges = quads.edges();
        float halfWidth = (Math.abs(edges.floatAt(4 * slot)) + Math.abs(edges.floatAt(4 * slot + 2))) / 2;
        float halfHeight = (Math.abs(edges.floatAt(4 * slot + 1)) + Math.abs(edges.floatAt(4 * slot + 3))) / 2;
        float gapX = Math.abs(centers.floatAt(2 * slot) - window[at]) - halfWidth - window[at + 2];
        float gapY = Math.abs(centers.floatAt(2 * slot + 1) - window[at + 1]) - halfHeight - window[at + 3];
        // One branch rather than two, since each axis alone is a toss-up. A collapsed group gives NaN, and so is near.
        return !(Math.max(gapX, gapY) > 0);
    }

    /** Writes the upright box, in a group's space, around what the screen or its cameras show, and a margin. */
    private void mapScreen(int group, float margin, float[] out, int at) {
        Box seen = store.seenOf(group, screen);
        int record = group * groups.wordsPerRecord();
        float a = groups.floatAt(record);
        float b = groups.floatAt(record + 1);
        float c = groups.floatAt(record + 2);
        float d = groups.floatAt(record + 3);
        float x = seen.centerX() - groups.floatAt(record + 4);
        float y = seen.centerY() - groups.floatAt(record + 5);
        float extra = margin * Math.min(seen.width(), seen.height());
        float halfWidth = seen.width() / 2 + extra;
        float halfHeight = seen.height() / 2 + extra;
        float inverse = 1 / (a * d - b * c);
        out[at] = (d * x - c * y) * inverse;
        out[at + 1] = (a * y - b * x) * inverse;
        out[at + 2] = (Math.abs(d) * halfWidth + Math.abs(c) * halfHeight) * Math.abs(inverse);
        out[at + 3] = (Math.abs(b) * halfWidth + Math.abs(a) * halfHeight) * Math.abs(inverse);
    }
}
