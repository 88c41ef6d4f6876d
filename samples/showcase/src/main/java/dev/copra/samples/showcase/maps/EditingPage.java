package dev.copra.samples.showcase.maps;

import dev.copra.graphics.Shape;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.tiled.Cell;
import dev.copra.tiled.MapGrid;
import dev.copra.tiled.Tile;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import java.util.List;

/** From a touch to a cell, and from a cell to its tile, outline and neighbours. */
final class EditingPage extends Scene {
    private final TileMap map = addChild(new TileMap("maps/island.tmx"));
    private final TileLayer land = map.getTileLayer("land");
    private final ShapeNode marker = land.addChild(new ShapeNode());

    EditingPage() {
        map.setAnchorPoint(0.5f, 0.5f);
        map.setPosition(480, 240);
        map.onTap(touch -> raise(land.worldToCell(touch.x(), touch.y())));
        raise(new Cell(11, 3));
    }

    private void raise(Cell cell) {
        Tile tile = land.getTile(cell);
        if (tile == null) {
            return;
        }
        List<Tile> heights = tile.tileset().tiles();
        land.setTile(cell, heights.get((tile.id() + 1) % heights.size()));

        MapGrid grid = map.getGrid();
        marker.clear();
        for (Cell next : grid.neighborsOf(cell.column(), cell.row())) {
            if (land.getTile(next) != null) {
                marker.stroke(new Shape().polygon(grid.outlineOf(next.column(), next.row())), 3, Look.TEXT);
            }
        }
    }
}
