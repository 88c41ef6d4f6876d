package dev.copra.tiled;

import dev.copra.assets.AssetType;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.scene.Node;
import dev.copra.scene.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * A map made in the Tiled editor, from a TMX or JSON file.
 *
 * <pre>{@code
 * TileMap map = addChild(new TileMap("levels/1.tmx"));
 * Sprite hero = map.getLayer("ground").addChild(new Sprite("hero.png"));
 * hero.setPosition(map.getObject("start").position());
 * }</pre>
 *
 * <p>The node is as large as its {@link MapGrid}, with its anchor at the bottom left. Its layers are its children, with z
 * orders that count up to -1, so a child added with no z order is in front of them all. Tiles are animated while the
 * map runs, and hold still while it is paused.
 */
public final class TileMap extends Node {
    private static final AssetType<MapData> DATA =
            AssetType.of("a tile map", MapReader::new, (file, reader) -> reader.build());

    /** The type of a map's file, for loading it ahead with its pictures. */
    public static final AssetType<?> TYPE = DATA;

    final MapData data;
    final MapClock clock = new MapClock();

    private final List<MapLayer> layers = new ArrayList<>();
    private boolean parallaxEnabled = true;

    /**
     * Makes a map from a file among the game's assets. The file is read once, however many maps are made of it.
     *
     * @throws dev.copra.assets.AssetException if it, or a file that it names, is missing or wrong
     */
    public TileMap(String path) {
        data = getDirector().assets().load(path, DATA);
        setContentSize(data.grid().size().width(), data.grid().size().height());
        setCascadeColor(true);
        setCascadeOpacity(true);
        watchSight(this::scrollLayers);
        layers.addAll(MapLayer.addAll(data.layers(), this, this));
    }

    public MapGrid getGrid() {
        return data.grid();
    }

    /** Returns what Tiled calls the map's class, or an empty string. */
    public String getType() {
        return data.type();
    }

    public MapProperties getProperties() {
        return data.properties();
    }

    /** Returns the colour that Tiled shows behind the map, or {@link Color#CLEAR}. The map does not draw it. */
    public Color getBackgroundColor() {
        return data.background();
    }

    // ---- Layers

    /** Returns the layers at every depth, back to front, with each group before those in it. */
    public List<MapLayer> getLayers() {
        return layersOf(MapLayer.class);
    }

    /**
     * Returns the first layer that has a {@linkplain MapLayer#getPath path}, or failing that a name.
     *
     * @throws NoSuchElementException if there is none; the message lists those that there are
     */
    public MapLayer getLayer(String name) {
        return findLayer(name, MapLayer.class, "layer");
    }

    /** Like {@link #getLayer}, among the tile layers. */
    public TileLayer getTileLayer(String name) {
        return findLayer(name, TileLayer.class, "tile layer");
    }

    /** Like {@link #getLayer}, among the object layers. */
    public ObjectLayer getObjectLayer(String name) {
        return findLayer(name, ObjectLayer.class, "object layer");
    }

    /** Adds an empty tile layer in front of the others, and returns it. */
    public TileLayer addTileLayer(String name) {
        LayerData empty = LayerData.emptyTiles(name);
        TileLayer layer = new TileLayer(this, empty, (LayerData.Tiles) empty.content());
        layers.add(layer);
        return addChild(layer, -1);
    }

    // ---- Objects

    /** Returns the objects of one class, from all layers. Each one's points are in the space of its own layer. */
    public List<MapObject> getObjects(String type) {
        List<MapObject> found = allObjects();
        found.removeIf(object -> !object.type().equals(type));
        return List.copyOf(found);
    }

    /**
     * Returns the first object with a name, from any layer.
     *
     * @throws NoSuchElementException if there is none; the message lists the names that there are
     */
    public MapObject getObject(String name) {
        return Search.named(allObjects(), MapObject::name, name, "object in \"" + data.path() + "\"");
    }

    /**
     * Returns the object with an id, such as a property refers to.
     *
     * @throws NoSuchElementException if there is none
     */
    public MapObject getObject(int id) {
        for (MapObject object : allObjects()) {
            if (object.id() == id) {
                return object;
            }
        }
        throw new NoSuchElementException("There is no object with the id " + id + " in \"" + data.path() + "\".");
    }

    // ---- Tilesets

    /** Returns the tilesets that the map's file lists. A template may bring a tile from another. */
    public List<Tileset> getTilesets() {
        return data.listedTilesets();
    }

    /**
     * Returns the first tileset with a name.
     *
     * @throws NoSuchElementException if there is none; the message lists those that there are
     */
    public Tileset getTileset(String name) {
        return Search.named(getTilesets(), Tileset::name, name, "tileset in \"" + data.path() + "\"");
    }

    /**
     * Returns the tile with a {@linkplain Tile#gid number in this map}.
     *
     * @throws NoSuchElementException if there is none
     */
    public Tile getTile(int gid) {
        Tile tile = data.tilesets().find(gid);
        if (tile == null) {
            throw new NoSuchElementException(
                    "\"" + data.path() + "\" was asked for " + data.tilesets().describeUnknown(gid));
        }
        return tile;
    }

    // ---- Drawing

    /** Calls {@link Texture#setSmooth} on all the map's pictures, wherever they are shown. Pass false for pixel art. */
    public void setSmooth(boolean smooth) {
        for (Texture texture : data.textures()) {
            texture.setSmooth(smooth);
        }
    }

    /** Switches parallax on, as it is at first, or off. It follows the centre of the main camera's view. */
    public void setParallaxEnabled(boolean enabled) {
        parallaxEnabled = enabled;
    }

    public boolean isParallaxEnabled() {
        return parallaxEnabled;
    }

    @Override
    protected void onEnter() {
        // Ahead of the tile objects, which read the clock in updates of their own.
        scheduleUpdate(-1);
    }

    @Override
    protected void update(float dt) {
        clock.advance(dt);
    }

    private void scrollLayers(Sight sight) {
        float x = (sight.left(0) + sight.right(0)) / 2 - data.parallaxOrigin().x();
        float y = (sight.bottom(0) + sight.top(0)) / 2 - data.parallaxOrigin().y();
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i).scroll(parallaxEnabled ? x : 0, parallaxEnabled ? y : 0);
        }
    }

    private <T extends MapLayer> T findLayer(String name, Class<T> type, String kind) {
        List<T> candidates = layersOf(type);
        String path = name;
        for (int i = candidates.size() - 1; i >= 0; i--) {
            T layer = candidates.get(i);
            if (name.equals(layer.getPath())) {
                path = name;
                break;
            } else if (name.equals(layer.getName())) {
                path = layer.getPath();
            }
        }
        return Search.named(candidates, MapLayer::getPath, path, kind + " in \"" + data.path() + "\"");
    }

    private <T extends MapLayer> List<T> layersOf(Class<T> type) {
        List<T> found = new ArrayList<>();
        collect(layers, type, found);
        return List.copyOf(found);
    }

    private static <T extends MapLayer> void collect(List<MapLayer> layers, Class<T> type, List<T> found) {
        for (MapLayer layer : layers) {
            if (type.isInstance(layer)) {
                found.add(type.cast(layer));
            }
            if (layer instanceof GroupLayer group) {
                collect(group.getLayers(), type, found);
            }
        }
    }

    private List<MapObject> allObjects() {
        List<MapObject> objects = new ArrayList<>();
        for (ObjectLayer layer : layersOf(ObjectLayer.class)) {
            objects.addAll(layer.getObjects());
        }
        return objects;
    }
}
