package dev.copra.tiled;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;

/**
 * The layout of a map's cells. Points are in the space of the map, or of any of its layers: y is up, a unit is one of
 * Tiled's pixels, and (0, 0) is the bottom-left corner of the box around the {@linkplain #range cells}. The grid goes on
 * beyond those in every direction.
 */
public final class MapGrid {
    final Lattice lattice;

    private final Size tileSize;
    private final CellRange range;
    private final boolean infinite;

    /** The box around the cells, in Tiled's pixels with y down. */
    private final Rect box;

    MapGrid(Lattice lattice, Size tileSize, CellRange range, boolean infinite) {
        this.lattice = lattice;
        this.tileSize = tileSize;
        this.range = range;
        this.infinite = infinite;
        box = boxAround(lattice, range);
    }

    public MapOrientation orientation() {
        return lattice.orientation;
    }

    /** Returns the size of a cell, as set in Tiled. A tile's picture may be larger. */
    public Size tileSize() {
        return tileSize;
    }

    /** Returns the map's cells. For an infinite map they are the blocks of 16 by 16 that its file has tiles in. */
    public CellRange range() {
        return range;
    }

    /** Tells whether tiles may be set outside the {@link #range}. */
    public boolean isInfinite() {
        return infinite;
    }

    /** Returns the cell whose outline holds a point. It may be outside the {@link #range}. */
    public Cell cellAt(float x, float y) {
        return lattice.cellAt(toTiledX(x), toTiledY(y));
    }

    public Vec2 centerOf(int column, int row) {
        int line = lattice.lineOf(column, row);
        int slot = lattice.slotOf(column, row);
        return new Vec2(fromTiledX(lattice.centerX(line, slot)), fromTiledY(lattice.centerY(line, slot)));
    }

    /** Returns a cell's four or six corners, anticlockwise. */
    public List<Vec2> outlineOf(int column, int row) {
        Vec2 center = centerOf(column, row);
        float[] corners = lattice.corners();
        List<Vec2> outline = new ArrayList<>();
        for (int i = 0; i < corners.length; i += 2) {
            outline.add(new Vec2(center.x() + corners[i], center.y() - corners[i + 1]));
        }
        return List.copyOf(outline);
    }

    /** Returns the four or six cells that share a side with a cell. They may be outside the {@link #range}. */
    public List<Cell> neighborsOf(int column, int row) {
        Vec2 center = centerOf(column, row);
        List<Vec2> outline = outlineOf(column, row);
        List<Cell> neighbors = new ArrayList<>();
        for (int i = 0; i < outline.size(); i++) {
            // A neighbour's centre is this one's, mirrored through the middle of the side between them.
            Vec2 beyond =
                    outline.get(i).plus(outline.get((i + 1) % outline.size())).minus(center);
            neighbors.add(cellAt(beyond.x(), beyond.y()));
        }
        return List.copyOf(neighbors);
    }

    Size size() {
        return new Size(box.width(), box.height());
    }

    /** Returns where a point lies that is given in an object's coordinates. */
    Vec2 project(float x, float y) {
        return new Vec2(fromTiledX(lattice.objectOriginX()), fromTiledY(0)).plus(projectOffset(new Vec2(x, y)));
    }

    Vec2 projectOffset(Vec2 offset) {
        return new Vec2(lattice.projectX(offset.x(), offset.y()), -lattice.projectY(offset.x(), offset.y()));
    }

    float fromTiledX(float x) {
        return x - box.x();
    }

    float fromTiledY(float y) {
        return box.top() - y;
    }

    float toTiledX(float x) {
        return x + box.x();
    }

    float toTiledY(float y) {
        return box.top() - y;
    }

    /** Two cells at each end of each axis are enough, since at most every other one is shifted. */
    private static Rect boxAround(Lattice lattice, CellRange range) {
        float[] corners = lattice.corners();
        List<Vec2> points = new ArrayList<>();
        for (int column : ends(range.column(), range.lastColumn())) {
            for (int row : ends(range.row(), range.lastRow())) {
                int line = lattice.lineOf(column, row);
                int slot = lattice.slotOf(column, row);
                for (int i = 0; i < corners.length; i += 2) {
                    points.add(new Vec2(
                            lattice.centerX(line, slot) + corners[i], lattice.centerY(line, slot) + corners[i + 1]));
                }
            }
        }
        return Outlines.boxAround(points);
    }

    private static int[] ends(int first, int last) {
        return new int[] {first, Math.min(first + 1, last), Math.max(first, last - 1), last};
    }
}
