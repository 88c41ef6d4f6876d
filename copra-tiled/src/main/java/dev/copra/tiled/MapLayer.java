package dev.copra.tiled;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * A layer of a {@link TileMap}. Its name, visibility, offset, tint and opacity in Tiled are the node's name, visibility,
 * position, colour and opacity. Children that a game adds are drawn over the layer and under the next, and they move,
 * fade and take their tint with it.
 */
public abstract sealed class MapLayer extends Node permits TileLayer, ObjectLayer, ImageLayer, GroupLayer {
    /** The z order of what a layer itself draws. */
    static final int CONTENT_Z = -1;

    final TileMap map;

    private final LayerData data;
    private Vec2 parallax;

    // The position that parallax last gave the layer, and the one that it would have without.
    private float placedX;
    private float placedY;
    private float restX;
    private float restY;

    MapLayer(TileMap map, LayerData data) {
        this.map = map;
        this.data = data;
        parallax = data.parallax();
        setName(data.name());
        setContentSize(map.getGrid().size().width(), map.getGrid().size().height());
        setPosition(data.offset());
        setVisible(data.visible());
        setColor(data.tint());
        setOpacity(data.tint().alpha());
        setCascadeColor(true);
        setCascadeOpacity(true);
    }

    /** Gives a map or a group its layers, with z orders that count up to -1, and returns them. */
    static List<MapLayer> addAll(List<LayerData> saved, TileMap map, Node parent) {
        List<MapLayer> layers = new ArrayList<>();
        for (LayerData data : saved) {
            layers.add(parent.addChild(of(data, map), layers.size() - saved.size()));
        }
        return List.copyOf(layers);
    }

    /** Returns the name after those of the groups that the layer is in, as in {@code "scenery/trees"}. */
    public final String getPath() {
        return (getParent() instanceof MapLayer group ? group.getPath() + "/" : "") + getName();
    }

    /** Returns what Tiled calls the layer's class, or an empty string. */
    public final String getType() {
        return data.type();
    }

    public final MapProperties getProperties() {
        return data.properties();
    }

    /**
     * Sets how fast the layer scrolls, as a fraction of its group or map: 0 stays with the view. The map moves the
     * layer just before each frame is drawn, and keeps any move that the game makes as well.
     */
    public final void setParallax(float factorX, float factorY) {
        if (!Float.isFinite(factorX + factorY)) {
            throw new IllegalArgumentException("A parallax factor must be finite, but got " + factorX + ", " + factorY);
        }
        parallax = new Vec2(factorX, factorY);
    }

    public final Vec2 getParallax() {
        return parallax;
    }

    /** Takes the layer's place for a view whose centre is this far from the parallax origin, at its group's speed. */
    void scroll(float viewX, float viewY) {
        restX += getX() - placedX;
        restY += getY() - placedY;
        placedX = restX + viewX * (1 - parallax.x());
        placedY = restY + viewY * (1 - parallax.y());
        if (placedX != getX() || placedY != getY()) {
            setPosition(placedX, placedY);
        }
    }

    private static MapLayer of(LayerData data, TileMap map) {
        if (data.content() instanceof LayerData.Tiles tiles) {
            return new TileLayer(map, data, tiles);
        } else if (data.content() instanceof LayerData.Objects objects) {
            return new ObjectLayer(map, data, objects);
        } else if (data.content() instanceof LayerData.Image image) {
            return new ImageLayer(map, data, image);
        }
        return new GroupLayer(map, data, (LayerData.Group) data.content());
    }
}
