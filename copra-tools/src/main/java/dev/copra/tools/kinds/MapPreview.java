package dev.copra.tools.kinds;

import dev.copra.assets.AssetFile;
import dev.copra.graphics.Shape;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.nodes.ShapeNode;
import dev.copra.scene.Node;
import dev.copra.tiled.CellRange;
import dev.copra.tiled.GroupLayer;
import dev.copra.tiled.MapGrid;
import dev.copra.tiled.MapLayer;
import dev.copra.tiled.MapObject;
import dev.copra.tiled.MapOrientation;
import dev.copra.tiled.ObjectLayer;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;
import java.util.DoubleSummaryStatistics;

/** A map framed as Tiled exports it: its cells, and as much more on each side as any layer is offset that way. */
final class MapPreview extends Node {
    private static final Color OUTLINE = Color.rgb(0xA0A0A4);
    private static final float POINT_RADIUS = 3;

    private final TileMap map;

    MapPreview(String path, boolean objects) {
        map = addChild(new TileMap(path));
        map.setSmooth(false);
        map.setParallaxEnabled(false);
        frame(getDirector().assets().open(path));
        for (MapLayer layer : map.getLayers()) {
            if (layer instanceof ObjectLayer objectLayer) {
                layer.setVisible(objects && layer.isVisible());
                outlineShapes(objectLayer);
            }
        }
    }

    private void frame(AssetFile file) {
        float left = 0;
        float bottom = 0;
        float right = 0;
        float top = 0;
        for (MapLayer layer : map.getLayers()) {
            Vec2 offset = layer instanceof GroupLayer ? Vec2.ZERO : layer.convertToWorldSpace(0, 0);
            left = Math.max(left, (float) Math.ceil(-offset.x()));
            bottom = Math.max(bottom, (float) Math.ceil(-offset.y()));
            right = Math.max(right, (float) Math.ceil(offset.x()));
            top = Math.max(top, (float) Math.ceil(offset.y()));
        }
        // Tiled drops the half pixel that an isometric grid may end on, at the right and the bottom.
        float width = (float) Math.floor(map.getWidth());
        float height = (float) Math.floor(map.getHeight());
        setContentSize(left + width + right, bottom + height + top);
        map.setPosition(left + sidewaysShift(file), bottom + height - map.getHeight());
    }

    /**
     * Tiled starts the picture of an infinite isometric map half a tile further right for each of its first column and
     * row, wherever the cells really are. That is followed unless it would push tiles out of the picture.
     */
    private float sidewaysShift(AssetFile file) {
        MapGrid grid = map.getGrid();
        if (!grid.isInfinite() || grid.orientation() != MapOrientation.ISOMETRIC) {
            return 0;
        }
        int statedRows = file.firstCharacter() == '{'
                ? file.json().getInt("height", 0)
                : file.xml().getInt("height", 0);
        CellRange range = grid.range();
        float halfTile = grid.tileSize().width() / 2;
        float shift = (statedRows - 2 * range.row() - range.rows()) * halfTile;

        DoubleSummaryStatistics centres = new DoubleSummaryStatistics();
        for (TileLayer layer : map.getDescendants(TileLayer.class)) {
            layer.forEachTile((column, row, tile) ->
                    centres.accept(grid.centerOf(column, row).x() + shift));
        }
        return centres.getMin() >= halfTile && centres.getMax() <= map.getWidth() - halfTile ? shift : 0;
    }

    /** A game never sees shapes, but whoever looks at a map wants to. */
    private static void outlineShapes(ObjectLayer layer) {
        ShapeNode pen = layer.addChild(new ShapeNode());
        for (MapObject object : layer.getObjects()) {
            if (object.isVisible() && layer.getNode(object) == null) {
                Vec2 position = object.position();
                boolean point = object.bounds().width() == 0 && object.bounds().height() == 0;
                Shape shape = point
                        ? new Shape().circle(position.x(), position.y(), POINT_RADIUS)
                        : object.kind() == MapObject.Kind.POLYLINE
                                ? new Shape().polyline(object.outline())
                                : new Shape().polygon(object.outline());
                pen.stroke(shape, 1, OUTLINE);
            }
        }
    }
}
