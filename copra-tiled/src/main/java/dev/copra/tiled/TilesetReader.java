package dev.copra.tiled;

import dev.copra.assets.AssetFile;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads one tileset, and loads its pictures. */
final class TilesetReader {
    private static final int MAX_LENGTH = GridReader.MAX_LENGTH;

    private final Entry tileset;
    private final @Nullable Entry shapeGrid;
    private final Function<ImageSource, Texture> textures;

    TilesetReader(Entry tileset, Function<ImageSource, Texture> textures) {
        this.tileset = tileset;
        this.shapeGrid = tileset.child("grid");
        this.textures = textures;
    }

    static void prefetch(Entry tileset) {
        ImageSource.prefetch(tileset);
        tileset.children("tile").forEach(ImageSource::prefetch);
    }

    static Entry parseAlone(AssetFile file) {
        Entry root = Entry.rootOf(file, "tileset");
        prefetch(root);
        return root;
    }

    static Tileset readAlone(Entry root) {
        return new TilesetReader(root, ImageSource::load).read(1, MapOrientation.ORTHOGONAL, new Documents());
    }

    Tileset read(int firstGid, MapOrientation orientation, Documents documents) {
        ImageSource image = tileset.image();
        TilePictures pictures = image == null ? readSeparate() : readSheet(image);
        documents.tiles.spend(pictures.count(), tileset);
        Map<Integer, Tile.Details> details = new TreeMap<>();
        for (Entry tile : tileset.children("tile")) {
            // What was said of a tile stays in the file after its picture is cropped away.
            int index = pictures.indexOf(idOf(tile));
            if (index >= 0) {
                List<MapObject> shapes = readShapes(tile, pictures.frameAt(index), documents);
                details.put(
                        idOf(tile),
                        new Tile.Details(
                                tile.objectType(), readProperties(tile), shapes, readAnimation(tile, pictures)));
            }
        }
        return new Tileset(
                firstGid,
                tileset.string("name", ""),
                tileset.string("class", ""),
                tileset.properties(),
                readStyle(orientation),
                pictures,
                details);
    }

    private TilePictures readSheet(ImageSource image) {
        return new TilePictures.Sheet(
                textures.apply(image),
                tileset.integer("tilewidth", 1, MAX_LENGTH),
                tileset.integer("tileheight", 1, MAX_LENGTH),
                tileset.integer("margin", 0, MAX_LENGTH, 0),
                tileset.integer("spacing", 0, MAX_LENGTH, 0));
    }

    private TilePictures readSeparate() {
        SortedMap<Integer, SpriteFrame> frames = new TreeMap<>();
        for (Entry tile : tileset.children("tile")) {
            ImageSource image = tile.image();
            if (image != null) {
                Texture texture = textures.apply(image);
                int x = tile.integer("x", 0, texture.width() - 1, 0);
                int y = tile.integer("y", 0, texture.height() - 1, 0);
                int width = tile.integer("width", 1, texture.width() - x, texture.width() - x);
                int height = tile.integer("height", 1, texture.height() - y, texture.height() - y);
                frames.put(idOf(tile), new SpriteFrame(texture, x, y, width, height));
            }
        }
        return new TilePictures.Separate(frames);
    }

    private Tileset.Style readStyle(MapOrientation orientation) {
        Entry offset = tileset.child("tileoffset");
        return new Tileset.Style(
                offset == null ? Vec2.ZERO : new Vec2(offset.length("x"), -offset.length("y")),
                readObjectAnchor(orientation),
                tileset.string("tilerendersize", "").equals("grid"),
                tileset.string("fillmode", "").equals("preserve-aspect-fit"));
    }

    private Vec2 readObjectAnchor(MapOrientation orientation) {
        String alignment = tileset.string("objectalignment", "unspecified");
        if (alignment.equals("unspecified")) {
            alignment = orientation == MapOrientation.ISOMETRIC ? "bottom" : "bottomleft";
        }
        return new Vec2(
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5f,
                alignment.startsWith("bottom") ? 0 : alignment.startsWith("top") ? 1 : 0.5f);
    }

    /** Before Tiled 1.1 a tile's group of shapes could have properties, which now count as the tile's. */
    private static MapProperties readProperties(Entry tile) {
        Entry shapes = tile.child("objectgroup");
        return shapes == null ? tile.properties() : tile.properties().over(shapes.properties());
    }

    private List<MapObject> readShapes(Entry tile, SpriteFrame picture, Documents documents) {
        Entry group = tile.child("objectgroup");
        if (group == null) {
            return List.of();
        }
        documents.countTemplates(group);
        return new ObjectReader(GridReader.forShapes(shapeGrid, picture.size()), documents, null).readAll(group);
    }

    private static @Nullable TileAnimation readAnimation(Entry tile, TilePictures pictures) {
        List<Entry> entries = tile.animationFrames();
        List<SpriteFrame> frames = new ArrayList<>();
        int[] millis = new int[entries.size()];
        for (Entry frame : entries) {
            int id = frame.integer("tileid", 0, Gid.MAX_NUMBER);
            int index = pictures.indexOf(id);
            if (index < 0) {
                throw frame.error("the animation of tile " + idOf(tile) + " shows the unknown tile " + id
                        + ". Remove that frame in Tiled's animation editor.");
            }
            millis[frames.size()] = frame.integer("duration", 0, Integer.MAX_VALUE, 0);
            frames.add(pictures.frameAt(index));
        }
        return frames.isEmpty() ? null : new TileAnimation(frames, millis);
    }

    private static int idOf(Entry tile) {
        return tile.integer("id", 0, Gid.MAX_NUMBER);
    }
}
