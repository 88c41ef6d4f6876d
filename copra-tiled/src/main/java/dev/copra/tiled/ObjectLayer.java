package dev.copra.tiled;

import dev.copra.math.Vec2;
import dev.copra.scene.DrawableNode;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A layer of objects. Tile objects are drawn as sprites and text objects as labels. Shapes are not drawn. */
public final class ObjectLayer extends MapLayer {
    private final List<MapObject> objects;
    private final IdentityHashMap<MapObject, Node> nodes = new IdentityHashMap<>();

    ObjectLayer(TileMap map, LayerData data, LayerData.Objects content) {
        super(map, data);
        objects = content.objects();
        List<MapObject> backToFront = new ArrayList<>(objects);
        if (content.drawnTopDown()) {
            backToFront.sort(
                    Comparator.comparingDouble(object -> -object.position().y()));
        }
        for (MapObject object : backToFront) {
            DrawableNode node = ObjectNodes.of(object, map);
            if (node != null) {
                node.setBlendMode(data.blendMode());
                nodes.put(object, addChild(node, CONTENT_Z));
            }
        }
    }

    /** Returns the objects in the file's order. */
    public List<MapObject> getObjects() {
        return objects;
    }

    /** Returns the objects of one class, in the file's order. */
    public List<MapObject> getObjects(String type) {
        List<MapObject> found = new ArrayList<>(objects);
        found.removeIf(object -> !object.type().equals(type));
        return List.copyOf(found);
    }

    /**
     * Returns the first object with a name.
     *
     * @throws java.util.NoSuchElementException if there is none; the message lists the names that there are
     */
    public MapObject getObject(String name) {
        return Search.named(objects, MapObject::name, name, "object in " + this);
    }

    /**
     * Returns the {@code Sprite} or {@code Label} that was made for one of this layer's objects, or null for a shape.
     * It has the object's name, and the game may move, change or remove it.
     */
    public @Nullable Node getNode(MapObject object) {
        return nodes.get(object);
    }

    /**
     * Returns shapes for colliders, in the layer's space: the outlines of closed shapes, and the collision shapes of
     * tile objects. Points, open lines and text are left out.
     */
    public List<List<Vec2>> collisionPolygons() {
        return collisionPolygons(object -> true);
    }

    public List<List<Vec2>> collisionPolygons(Predicate<MapObject> filter) {
        List<List<Vec2>> polygons = new ArrayList<>();
        for (MapObject object : objects) {
            Tile tile = object.tile();
            if (object.text() != null || !filter.test(object)) {
                continue;
            }
            for (MapObject shape : tile == null ? List.of(object) : tile.collisionShapes()) {
                if (shape.hasArea()) {
                    polygons.add(tile == null ? shape.outline() : place(shape, tile, object));
                }
            }
        }
        return polygons;
    }

    private List<Vec2> place(MapObject shape, Tile tile, MapObject object) {
        Placement picture = new Placement(map.getGrid());
        picture.setObject(tile, object.flipBits(), object.size());
        List<Vec2> outline = new ArrayList<>();
        for (Vec2 point : shape.outline()) {
            outline.add(object.position().plus(Outlines.turned(picture.locate(tile, point), object.rotation())));
        }
        return List.copyOf(outline);
    }
}
