package dev.copra.tiled;

import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.tiled.MapObject.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads objects, fills in what they inherit, and works out where they lie. */
final class ObjectReader {
    private static final List<Kind> MARKED_SHAPES =
            List.of(Kind.ELLIPSE, Kind.CAPSULE, Kind.POINT, Kind.POLYGON, Kind.POLYLINE, Kind.TEXT);

    /** Finds the tile of a tile object. {@code template} is the root of the template that names it, if one does. */
    interface TileFinder {
        Tile find(Entry object, int gid, @Nullable Entry template);
    }

    /** An object, and the one in its template that supplies whatever it leaves out. Without one, that is itself. */
    private record Instance(Entry own, Entry base) {
        Entry with(String field) {
            return own.has(field) ? own : base;
        }

        /** To Tiled an empty word is one that was left out. */
        String word(Function<Entry, String> field) {
            String word = field.apply(own);
            return word.isEmpty() ? field.apply(base) : word;
        }

        /** Tiled takes a size as a whole, and only one with an area overrides the template's. */
        Entry withSize() {
            return own.length("width") > 0 && own.length("height") > 0 ? own : base;
        }
    }

    private final MapGrid grid;
    private final Documents documents;

    /** Null for collision shapes, which cannot be tiles. */
    private final @Nullable TileFinder tiles;

    ObjectReader(MapGrid grid, Documents documents, @Nullable TileFinder tiles) {
        this.grid = grid;
        this.documents = documents;
        this.tiles = tiles;
    }

    List<MapObject> readAll(Entry group) {
        List<MapObject> objects = new ArrayList<>();
        for (Entry object : group.children("object")) {
            objects.add(read(object));
        }
        return List.copyOf(objects);
    }

    private MapObject read(Entry own) {
        Entry template = documents.template(own);
        Entry base = template == null ? own : template.child("object");
        if (base == null) {
            throw own.error("its template has no object in it. Save the template from Tiled again.");
        }
        Instance object = new Instance(own, base);
        Entry tiled = object.with("gid");
        int gid = tiled.gid(tiled.wholeNumber("gid", 0));
        Tile tile =
                tiles == null || Gid.number(gid) == 0 ? null : tiles.find(tiled, gid, tiled == own ? null : template);

        Entry shaped = shapeOf(own) == Kind.RECTANGLE ? base : own;
        Kind shape = tile == null ? shapeOf(shaped) : Kind.TILE;
        Entry text = shape == Kind.TEXT ? shaped.child("text") : null;
        MapObject.Look look = new MapObject.Look(
                object.with("visible").flag("visible", true),
                object.with("opacity").opacity(),
                tile,
                gid & (Gid.HORIZONTAL | Gid.VERTICAL),
                text == null ? null : new MapText(text));
        return new MapObject(readIdentity(object, tile), readForm(object, shaped, shape, tile), look);
    }

    private static MapObject.Identity readIdentity(Instance object, @Nullable Tile tile) {
        String type = object.word(Entry::objectType);
        MapProperties properties = object.own.properties();
        if (object.base != object.own) {
            properties = properties.over(object.base.properties());
        }
        return new MapObject.Identity(
                object.own.integer("id", 0, Integer.MAX_VALUE, 0),
                object.word(entry -> entry.string("name", "")),
                type.isEmpty() && tile != null ? tile.type() : type,
                tile == null ? properties : properties.over(tile.properties()));
    }

    private MapObject.Form readForm(Instance object, Entry shaped, Kind shape, @Nullable Tile tile) {
        float width = object.withSize().length("width");
        float height = object.withSize().length("height");
        Size size = new Size(Math.abs(width), Math.abs(height));
        if (tile != null) {
            Size own = tile.frame().size();
            size = new Size(width == 0 ? own.width() : size.width(), height == 0 ? own.height() : size.height());
        }
        float rotation = object.with("rotation").number("rotation", 0);
        Vec2 position = grid.project(object.own.length("x"), object.own.length("y"));

        List<Vec2> outline = new ArrayList<>();
        for (Vec2 offset : tile == null ? offsetsOf(shaped, shape, width, height) : offsetsOf(tile, size)) {
            Vec2 point = position.plus(Outlines.turned(offset, rotation));
            if (!(Math.abs(point.x()) + Math.abs(point.y()) < Float.MAX_VALUE / 4)) {
                throw object.own.error("the object is too large or too far away to be placed.");
            }
            outline.add(point);
        }
        return new MapObject.Form(shape, position, size, rotation, List.copyOf(outline));
    }

    /** Returns the outline before turning, measured from the object's position. */
    private List<Vec2> offsetsOf(Entry shaped, Kind shape, float width, float height) {
        List<Vec2> offsets = new ArrayList<>();
        List<Vec2> points = switch (shape) {
            case ELLIPSE -> Outlines.ellipse(width, height);
            case CAPSULE -> Outlines.capsule(width, height);
            case POINT -> List.of(Vec2.ZERO);
            case POLYGON, POLYLINE -> shaped.points(markOf(shape));
            default -> Outlines.rectangle(width, height);
        };
        float scale = shape == Kind.POLYGON || shape == Kind.POLYLINE ? shaped.file.scale() : 1;
        for (Vec2 point : points.isEmpty() ? List.of(Vec2.ZERO) : points) {
            // Text stands upright, whereas shapes lie along the grid.
            offsets.add(
                    shape == Kind.TEXT ? new Vec2(point.x(), -point.y()) : grid.projectOffset(point.times(1 / scale)));
        }
        return offsets;
    }

    private List<Vec2> offsetsOf(Tile tile, Size size) {
        Placement picture = new Placement(grid);
        picture.setObject(tile, 0, size);
        List<Vec2> offsets = new ArrayList<>();
        for (Vec2 corner : Outlines.rectangle(picture.bottomX, picture.leftY)) {
            offsets.add(corner.plus(new Vec2(picture.x, picture.y)));
        }
        return offsets;
    }

    private static Kind shapeOf(Entry object) {
        for (Kind shape : MARKED_SHAPES) {
            if (object.isMarked(markOf(shape))) {
                return shape;
            }
        }
        return Kind.RECTANGLE;
    }

    private static String markOf(Kind shape) {
        return shape.name().toLowerCase(Locale.ROOT);
    }
}
