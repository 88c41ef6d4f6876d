package dev.copra.tiled;

import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;

/** Draws a few lines of a few slots. When those go out of sight, the patch is given others. */
final class Patch extends QuadsNode {
    int line;
    int slot;

    /** When an animated tile next changes, on the map's clock. */
    double changesAt = Double.POSITIVE_INFINITY;

    private final TileSurface surface;
    private int lines;

    Patch(TileSurface surface) {
        this.surface = surface;
        setSelfCulling(true);
    }

    void moveTo(int firstLine, int firstSlot, int lineCount) {
        line = firstLine;
        slot = firstSlot;
        lines = lineCount;
        redraw();
    }

    void redraw() {
        invalidateQuads();
    }

    @Override
    protected void buildQuads(Quads out) {
        changesAt = Double.POSITIVE_INFINITY;
        for (int down = 0; down < lines; down++) {
            for (int i = 0; i < TileSurface.BLOCK; i++) {
                int across = surface.order.leftward ? TileSurface.BLOCK - 1 - i : i;
                double change = surface.cells.draw(line + down, slot + across, surface.clock.millis(), out);
                changesAt = Math.min(changesAt, change);
            }
        }
        surface.expectChangeAt(changesAt);
    }
}
