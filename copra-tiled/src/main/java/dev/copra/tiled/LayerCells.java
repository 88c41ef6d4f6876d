package dev.copra.tiled;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.scene.Quads;
import java.util.ArrayList;
import java.util.List;

/** The cells of one tile layer, with what it takes to put their tiles in place. */
final class LayerCells {
    final MapGrid grid;
    final Tilesets tilesets;
    final CellStore store;

    private final Lattice lattice;
    private final Placement placement;
    private Reach reach;

    LayerCells(MapGrid grid, Tilesets tilesets, LayerData.Tiles saved) {
        this.grid = grid;
        this.tilesets = tilesets;
        store = saved.cells().copy();
        lattice = grid.lattice;
        placement = new Placement(grid);
        reach = saved.reach();
    }

    Reach reach() {
        return reach;
    }

    /** Tells whether one tile may cover part of another, so that the order of drawing matters. */
    boolean mayOverlap() {
        return grid.orientation() != MapOrientation.ORTHOGONAL || reach.exceeds(grid.tileSize());
    }

    void set(int column, int row, int gid) {
        store.set(column, row, gid);
        if (gid != 0) {
            placement.set(tilesets.get(gid), gid);
            reach = reach.including(placement);
        }
    }

    /** Adds a cell's tile as it is at some time on the map's clock, and returns when it will next look different. */
    double draw(int line, int slot, double millis, Quads out) {
        int gid = store.get(lattice.columnOf(line, slot), lattice.rowOf(line, slot));
        if (gid == 0) {
            return Double.POSITIVE_INFINITY;
        }
        Tile tile = tilesets.get(gid);
        TileAnimation animation = tile.timeline();
        SpriteFrame frame = animation == null ? tile.frame() : animation.frameAt(millis);
        placement.set(tile, gid);
        out.add(
                frame,
                grid.fromTiledX(lattice.anchorX(line, slot)) + placement.x,
                grid.fromTiledY(lattice.anchorY(line, slot)) + placement.y,
                placement.bottomX,
                placement.bottomY,
                placement.leftX,
                placement.leftY,
                Color.WHITE);
        return animation == null ? Double.POSITIVE_INFINITY : animation.changeAfter(millis);
    }

    /** Returns the outline of one of the collision shapes of a cell's tile, in the layer's space. */
    List<Vec2> place(MapObject shape, int column, int row) {
        int gid = store.get(column, row);
        Tile tile = tilesets.get(gid);
        int line = lattice.lineOf(column, row);
        int slot = lattice.slotOf(column, row);
        Vec2 anchor =
                new Vec2(grid.fromTiledX(lattice.anchorX(line, slot)), grid.fromTiledY(lattice.anchorY(line, slot)));
        placement.set(tile, gid);
        List<Vec2> outline = new ArrayList<>();
        for (Vec2 point : shape.outline()) {
            outline.add(anchor.plus(placement.locate(tile, point)));
        }
        return List.copyOf(outline);
    }
}
