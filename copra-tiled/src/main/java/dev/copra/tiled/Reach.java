package dev.copra.tiled;

import dev.copra.math.Size;

/** The box, measured from a cell's anchor with y up, that holds any tile that a layer has ever had. */
record Reach(float left, float bottom, float right, float top) {
    static final Reach NONE = new Reach(0, 0, 0, 0);

    /** Returns a reach that also holds a tile, which is this one if it already does. */
    Reach including(Placement tile) {
        float minX = tile.x + Math.min(tile.bottomX, 0) + Math.min(tile.leftX, 0);
        float minY = tile.y + Math.min(tile.bottomY, 0) + Math.min(tile.leftY, 0);
        float maxX = tile.x + Math.max(tile.bottomX, 0) + Math.max(tile.leftX, 0);
        float maxY = tile.y + Math.max(tile.bottomY, 0) + Math.max(tile.leftY, 0);
        if (minX >= left && minY >= bottom && maxX <= right && maxY <= top) {
            return this;
        }
        return new Reach(Math.min(left, minX), Math.min(bottom, minY), Math.max(right, maxX), Math.max(top, maxY));
    }

    boolean exceeds(Size cell) {
        return right - left > cell.width() || top - bottom > cell.height();
    }
}
