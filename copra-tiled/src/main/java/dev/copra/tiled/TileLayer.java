package dev.copra.tiled;

import dev.copra.graphics.BlendMode;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A layer with a tile, or none, in each cell. Only what cameras can see is drawn, so a frame costs the same however
 * large the layer is. Changes show in the next frame, and touch no other {@link TileMap} of the same file.
 */
public final class TileLayer extends MapLayer {
    /** Hears of a cell that holds a tile. */
    @FunctionalInterface
    public interface TileVisitor {
        void visit(int column, int row, Tile tile);
    }

    private final MapGrid grid;
    private final LayerCells cells;
    private final TileSurface surface;

    TileLayer(TileMap map, LayerData data, LayerData.Tiles tiles) {
        super(map, data);
        grid = map.getGrid();
        cells = new LayerCells(grid, map.data.tilesets(), tiles);
        surface = addChild(new TileSurface(cells, map.data.renderOrder(), map.clock), CONTENT_Z);
        surface.setBlendMode(data.blendMode());
    }

    // ---- Cells

    /** Returns the tile in a cell, or null if the cell is empty or outside the map. It allocates nothing. */
    public @Nullable Tile getTile(int column, int row) {
        return cells.tilesets.find(cells.store.get(column, row));
    }

    public @Nullable Tile getTile(Cell cell) {
        return getTile(cell.column(), cell.row());
    }

    /** Returns how the tile in a cell is mirrored or turned. */
    public Set<TileFlip> getFlips(int column, int row) {
        return TileFlip.in(cells.store.get(column, row), grid.orientation());
    }

    /**
     * Puts a tile in a cell, or empties it if the tile is null.
     *
     * @throws IllegalArgumentException if the cell is outside a map that is not infinite, or the tile is another map's
     */
    public void setTile(int column, int row, @Nullable Tile tile) {
        setTile(column, row, tile, Set.of());
    }

    public void setTile(Cell cell, @Nullable Tile tile) {
        setTile(cell.column(), cell.row(), tile);
    }

    /**
     * Puts a mirrored or turned tile in a cell.
     *
     * @throws IllegalArgumentException if a flip does not suit the map, or as {@link #setTile(int, int, Tile)} does
     */
    public void setTile(int column, int row, @Nullable Tile tile, Set<TileFlip> flips) {
        checkInside(column, row);
        int gid = tile == null ? 0 : gidOf(tile, flips);
        if (gid != cells.store.get(column, row)) {
            cells.set(column, row, gid);
            surface.cellChanged(column, row);
        }
    }

    /** Visits every cell that holds a tile, row by row. The visitor may change the cell that it is given. */
    public void forEachTile(TileVisitor visitor) {
        cells.store.forEach((column, row, gid) -> visitor.visit(column, row, cells.tilesets.get(gid)));
    }

    // ---- Between cells and the world. For the layer's own space, see Grid.

    /** Returns the cell under a point in the world, such as a touch. It may be outside the map. */
    public Cell worldToCell(float worldX, float worldY) {
        Vec2 local = convertToNodeSpace(worldX, worldY);
        return grid.cellAt(local.x(), local.y());
    }

    /** Returns the centre of a cell in the world. */
    public Vec2 cellToWorld(int column, int row) {
        Vec2 local = grid.centerOf(column, row);
        return convertToWorldSpace(local.x(), local.y());
    }

    // ---- Drawing

    /**
     * Adds a node that stands among the tiles, as a character does among walls and trees, and returns it. As it moves,
     * it is kept in front of the tiles whose cells' centres are above its position, and behind the others. Its position
     * is in this layer's space, so anchor it at its feet. The layer sets its z order.
     */
    public <T extends Node> T addAmongTiles(T node) {
        surface.addGuest(node);
        return node;
    }

    /** Sets how the tiles are combined with what is behind them. */
    public void setBlendMode(BlendMode mode) {
        surface.setBlendMode(mode);
    }

    // ---- Shapes for colliders, in the layer's space

    /** Returns every tile's collision shapes, flipped and in place. Points and open lines are left out. */
    public List<List<Vec2>> collisionPolygons() {
        return collisionPolygons(tile -> true);
    }

    public List<List<Vec2>> collisionPolygons(Predicate<Tile> filter) {
        List<List<Vec2>> polygons = new ArrayList<>();
        forEachTile((column, row, tile) -> {
            for (MapObject shape : filter.test(tile) ? tile.collisionShapes() : List.<MapObject>of()) {
                if (shape.hasArea()) {
                    polygons.add(cells.place(shape, column, row));
                }
            }
        });
        return polygons;
    }

    /** Returns the outline of every cell that holds a tile, for a layer whose tiles are solid all through. */
    public List<List<Vec2>> cellPolygons() {
        return cellPolygons(tile -> true);
    }

    public List<List<Vec2>> cellPolygons(Predicate<Tile> filter) {
        List<List<Vec2>> polygons = new ArrayList<>();
        forEachTile((column, row, tile) -> {
            if (filter.test(tile)) {
                polygons.add(grid.outlineOf(column, row));
            }
        });
        return polygons;
    }

    private void checkInside(int column, int row) {
        CellRange range = grid.isInfinite() ? CellStore.EVERYWHERE : grid.range();
        if (!range.contains(column, row)) {
            throw new IllegalArgumentException("Column " + column + ", row " + row + " is outside " + this
                    + ", whose columns are " + range.column() + " to " + range.lastColumn() + " and rows " + range.row()
                    + " to " + range.lastRow() + ".");
        }
    }

    private int gidOf(Tile tile, Set<TileFlip> flips) {
        int gid = tile.gid();
        if (cells.tilesets.find(gid) != tile) {
            throw new IllegalArgumentException(
                    tile + " belongs to another map. Get it from the tilesets of \"" + map.data.path() + "\".");
        }
        for (int i = 0; i < TileFlip.ALL.size(); i++) {
            TileFlip flip = TileFlip.ALL.get(i);
            if (flips.contains(flip) && !flip.suits(grid.orientation())) {
                throw new IllegalArgumentException(flip + " is not for a map that is " + grid.orientation() + ".");
            }
            gid |= flips.contains(flip) ? flip.bit : 0;
        }
        return gid;
    }
}
