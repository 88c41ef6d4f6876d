package dev.copra.tiled;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a TMJ, TSJ or TJ file. Before Tiled 1.2, properties and a tileset's tiles were not arrays but objects, keyed
 * by name and by id, and the properties of tiles were kept apart from the tiles.
 */
final class JsonEntry extends Entry {
    private final DataValue value;

    /** The tileset that this is a tile of, in the layout from before Tiled 1.2. */
    private final @Nullable DataValue oldTileset;

    JsonEntry(AssetFile file, DataValue value) {
        this(file, value, null);
    }

    private JsonEntry(AssetFile file, DataValue value, @Nullable DataValue oldTileset) {
        super(file);
        this.value = value;
        this.oldTileset = oldTileset;
    }

    @Override
    String kind() {
        String type = string("type", "");
        return type.equals("tilelayer") ? "layer" : type;
    }

    @Override
    Place place() {
        return new Place(file.path(), value.line());
    }

    @Override
    AssetException error(String cause) {
        return value.error(cause);
    }

    @Override
    boolean has(String field) {
        return isOldId(field) || value.has(field);
    }

    @Override
    String string(String field, String fallback) {
        return value.getString(field, fallback);
    }

    @Override
    long wholeNumber(String field, long fallback) {
        if (!isOldId(field)) {
            return value.getLong(field, fallback);
        }
        double id = Values.number(value.key());
        if (Double.isNaN(id)) {
            throw error(Values.quoted(value.key()) + " is not a tile's id.");
        }
        return (long) id;
    }

    @Override
    float number(String field, float fallback) {
        return value.getFloat(field, fallback);
    }

    @Override
    boolean flag(String field, boolean fallback) {
        return value.getBoolean(field, fallback);
    }

    @Override
    String content(String field) {
        return string(field, "");
    }

    @Override
    @Nullable
    Entry child(String name) {
        DataValue child = value.find(name);
        return child == null ? null : new JsonEntry(file, child);
    }

    @Override
    List<Entry> children(String name) {
        DataValue list = value.find(name + "s");
        return name.equals("tile") && (list == null || list.kind() == DataValue.Kind.OBJECT)
                ? oldTiles(list)
                : entriesOf(name + "s");
    }

    @Override
    List<Entry> layers() {
        List<Entry> layers = entriesOf("layers");
        for (Entry layer : layers) {
            if (!LAYER_KINDS.contains(layer.kind())) {
                throw layer.error("the layer's type is " + Values.quoted(layer.kind())
                        + ", which is not tilelayer, objectgroup, imagelayer or group.");
            }
        }
        return layers;
    }

    @Override
    List<Entry> animationFrames() {
        return entriesOf("animation");
    }

    @Override
    Entry layerData() {
        return this;
    }

    @Override
    int @Nullable [] listedGids() {
        DataValue data = value.find("data");
        if (data == null || data.kind() != DataValue.Kind.ARRAY) {
            return null;
        }
        List<DataValue> items = data.children();
        int[] gids = new int[items.size()];
        for (int i = 0; i < gids.length; i++) {
            gids[i] = gid(items.get(i).asLong());
        }
        return gids;
    }

    @Override
    boolean isMarked(String shape) {
        DataValue mark = value.find(shape);
        return mark != null && (mark.kind() != DataValue.Kind.BOOLEAN || mark.asBoolean());
    }

    @Override
    List<Vec2> points(String shape) {
        List<Vec2> points = new ArrayList<>();
        for (DataValue point : value.get(shape).children()) {
            points.add(new Vec2(point.get("x").asFloat(), point.get("y").asFloat()));
        }
        return points;
    }

    @Override
    @Nullable
    ImageSource image() {
        return ImageSource.of(this, string("image", ""), "", "transparentcolor");
    }

    @Override
    MapProperties properties() {
        DataValue list = oldTileset == null ? value.find("properties") : ofOldTile(oldTileset, "tileproperties");
        if (list == null) {
            return MapProperties.NONE;
        }
        DataValue types = oldTileset == null ? value.find("propertytypes") : ofOldTile(oldTileset, "tilepropertytypes");
        List<MapProperty> properties = new ArrayList<>();
        for (DataValue item : list.children()) {
            if (list.kind() == DataValue.Kind.ARRAY) {
                properties.add(typed(item.getString("name", ""), item));
            } else {
                MapProperty.Kind kind =
                        types == null ? kindOf(item) : new JsonEntry(file, types).propertyKind(item.key());
                properties.add(property(item.key(), kind, "", item));
            }
        }
        return new MapProperties(properties);
    }

    /** Reads a value that comes wrapped with its type, as a property and an item of a list do. */
    private MapProperty typed(String name, DataValue wrapper) {
        MapProperty.Kind kind = new JsonEntry(file, wrapper).propertyKind("type");
        return property(name, kind, wrapper.getString("propertytype", ""), wrapper.get("value"));
    }

    private MapProperty property(String name, MapProperty.Kind kind, String customType, DataValue content) {
        Place place = new Place(file.path(), content.line());
        MapProperty.Kind found = kindOf(content);
        if (found != MapProperty.Kind.CLASS && found != MapProperty.Kind.LIST) {
            String text = content.kind() == DataValue.Kind.NULL ? "" : content.asString();
            return new MapProperty(place, name, kind, customType, text, List.of());
        }
        List<MapProperty> children = new ArrayList<>();
        for (DataValue child : content.children()) {
            if (found == MapProperty.Kind.CLASS) {
                children.add(property(child.key(), kindOf(child), "", child));
            } else if (child.kind() == DataValue.Kind.OBJECT && child.has("type") && child.has("value")) {
                children.add(typed(name, child));
            } else {
                children.add(property(name, kindOf(child), "", child));
            }
        }
        return new MapProperty(place, name, found, customType, "", children);
    }

    private static MapProperty.Kind kindOf(DataValue bare) {
        return switch (bare.kind()) {
            case OBJECT -> MapProperty.Kind.CLASS;
            case ARRAY -> MapProperty.Kind.LIST;
            case BOOLEAN -> MapProperty.Kind.BOOL;
            case NUMBER -> bare.asDouble() % 1 == 0 ? MapProperty.Kind.INT : MapProperty.Kind.FLOAT;
            default -> MapProperty.Kind.STRING;
        };
    }

    private List<Entry> entriesOf(String field) {
        DataValue list = value.find(field);
        List<Entry> entries = new ArrayList<>();
        for (DataValue item : list == null ? List.<DataValue>of() : list.children()) {
            entries.add(new JsonEntry(file, item));
        }
        return entries;
    }

    private List<Entry> oldTiles(@Nullable DataValue described) {
        List<Entry> tiles = new ArrayList<>();
        for (DataValue tile : described == null ? List.<DataValue>of() : described.children()) {
            tiles.add(new JsonEntry(file, tile, value));
        }
        DataValue properties = value.find("tileproperties");
        for (DataValue tile : properties == null ? List.<DataValue>of() : properties.children()) {
            if (described == null || !described.has(tile.key())) {
                tiles.add(new JsonEntry(file, tile, value));
            }
        }
        return tiles;
    }

    private boolean isOldId(String field) {
        return oldTileset != null && field.equals("id");
    }

    private @Nullable DataValue ofOldTile(DataValue tileset, String table) {
        DataValue byId = tileset.find(table);
        return byId == null ? null : byId.find(value.key());
    }
}
