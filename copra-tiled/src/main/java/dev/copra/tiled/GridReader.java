package dev.copra.tiled;

import dev.copra.math.Size;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Reads the layout of a map's cells. */
final class GridReader {
    /** The most pixels that any one length in a grid or a tileset may have. */
    static final int MAX_LENGTH = 1 << 20;

    private GridReader() {}

    static MapGrid read(Entry map, Collection<CellStore> layers) {
        boolean infinite = map.flag("infinite", false);
        int columns = map.integer("width", 0, CellStore.MAX_COORDINATE);
        int rows = map.integer("height", 0, CellStore.MAX_COORDINATE);
        int width = map.integer("tilewidth", 1, MAX_LENGTH);
        int height = map.integer("tileheight", 1, MAX_LENGTH);
        Lattice lattice = latticeOf(map, width, height, rows);
        if (!lattice.isSound()) {
            throw map.error("the grid's cells have no area. Change its tile size or skew.");
        }
        CellRange range = infinite ? CellRange.EMPTY : new CellRange(0, 0, columns, rows);
        if (infinite) {
            for (CellStore layer : layers) {
                range = range.union(layer.extent());
            }
        }
        float scale = map.file.scale();
        return new MapGrid(
                lattice.shrunk(scale),
                new Size(width / scale, height / scale),
                range.isEmpty() ? new CellRange(0, 0, 1, 1) : range,
                infinite);
    }

    /** Returns a grid of one cell, in which Tiled's collision editor lays out the shapes of a tile's picture. */
    static MapGrid forShapes(@Nullable Entry grid, Size picture) {
        CellRange one = new CellRange(0, 0, 1, 1);
        if (grid == null || !grid.string("orientation", "").equals("isometric")) {
            Lattice plain = Lattice.skewed(MapOrientation.ORTHOGONAL, picture.width(), picture.height(), 0, 0);
            return new MapGrid(plain, picture, one, false);
        }
        Lattice diamond =
                Lattice.isometric(grid.integer("width", 1, MAX_LENGTH), grid.integer("height", 1, MAX_LENGTH), 1);
        return new MapGrid(diamond.shrunk(grid.file.scale()), picture, one, false);
    }

    private static Lattice latticeOf(Entry map, int width, int height, int rows) {
        boolean columns = map.string("staggeraxis", "y").equals("x");
        boolean even = map.string("staggerindex", "odd").equals("even");
        String orientation = map.string("orientation", "orthogonal");
        return switch (orientation) {
            case "orthogonal" -> Lattice.skewed(MapOrientation.ORTHOGONAL, width, height, 0, 0);
            case "oblique" ->
                Lattice.skewed(
                        MapOrientation.OBLIQUE,
                        width,
                        height,
                        map.integer("skewx", -MAX_LENGTH, MAX_LENGTH, 0),
                        map.integer("skewy", -MAX_LENGTH, MAX_LENGTH, 0));
            case "isometric" -> Lattice.isometric(width, height, rows);
            case "staggered" -> Lattice.staggered(MapOrientation.STAGGERED, width, height, 0, columns, even);
            case "hexagonal" -> {
                int side = map.integer("hexsidelength", 0, MAX_LENGTH, 0);
                yield Lattice.staggered(MapOrientation.HEXAGONAL, width, height, side, columns, even);
            }
            default ->
                throw map.error("the orientation " + Values.quoted(orientation)
                        + " is not orthogonal, isometric, staggered, hexagonal or oblique.");
        };
    }
}
