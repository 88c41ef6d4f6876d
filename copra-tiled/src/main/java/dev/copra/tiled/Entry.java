package dev.copra.tiled;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A part of one of Tiled's files, such as a layer or an object. Tiled's XML and JSON have the same parts with mostly the
 * same fields, so the subclasses hide what differs and one set of readers serves both.
 */
abstract sealed class Entry permits XmlEntry, JsonEntry {
    static final Set<String> LAYER_KINDS = Set.of("layer", "objectgroup", "imagelayer", "group");

    /** Keeps the sums and ratios of lengths finite. A shorter one counts as 0. */
    private static final int LONGEST = 1_000_000_000;

    private static final float SHORTEST = 1e-9f;

    private static final List<String> JSON_EXTENSIONS = List.of("json", "tmj", "tsj", "tj");

    final AssetFile file;

    Entry(AssetFile file) {
        this.file = file;
    }

    /** Parses a file in either format, whatever its extension. {@code kind} is "map", "tileset" or "template". */
    static Entry rootOf(AssetFile file, String kind) {
        char first = file.firstCharacter();
        // A file that is neither gets the error of the format that its name promises.
        boolean json = first == '{' || first == '/' || (first != '<' && JSON_EXTENSIONS.contains(file.extension()));
        Entry root = json ? new JsonEntry(file, file.json()) : new XmlEntry(file, file.xml());
        // Old JSON files do not say what they are.
        if (!root.kind().equals(kind) && !root.kind().isEmpty()) {
            throw root.error("it holds a " + Values.quoted(root.kind()) + " where a Tiled " + kind + " should be.");
        }
        return root;
    }

    /** Returns what a file or a layer is, in the words of the XML format. */
    abstract String kind();

    abstract Place place();

    abstract AssetException error(String cause);

    abstract boolean has(String field);

    abstract String string(String field, String fallback);

    abstract long wholeNumber(String field, long fallback);

    abstract float number(String field, float fallback);

    abstract boolean flag(String field, boolean fallback);

    /** Returns the text of a text object, or the encoded tiles of a layer or a chunk. {@code field} holds it in JSON. */
    abstract String content(String field);

    abstract @Nullable Entry child(String name);

    /** Returns the parts of one kind, named as in XML: "tileset", "tile", "object" or "chunk". */
    abstract List<Entry> children(String name);

    /** Returns the layers of a map or a group, back to front. */
    abstract List<Entry> layers();

    abstract List<Entry> animationFrames();

    /** Returns what holds a tile layer's encoding, and its chunks or tiles. */
    abstract @Nullable Entry layerData();

    /** Returns the tiles of a layer or a chunk if they are listed one by one, or null if they are encoded as text. */
    abstract int @Nullable [] listedGids();

    /** Tells whether an object is marked as a shape, such as "ellipse" or "polygon". */
    abstract boolean isMarked(String shape);

    /** Returns the points of an object that is marked as a "polygon" or a "polyline", in the file's pixels. */
    abstract List<Vec2> points(String shape);

    abstract @Nullable ImageSource image();

    abstract MapProperties properties();

    /** Reads a length in the file's pixels as design units. */
    final float length(String field) {
        float pixels = number(field, 0);
        if (Math.abs(pixels) > LONGEST) {
            throw error("\"" + field + "\" is too large: it passes the limit of " + LONGEST
                    + " pixels for a length in a map.");
        }
        return Math.abs(pixels) < SHORTEST ? 0 : pixels / file.scale();
    }

    /** Reads a whole number that must be there. */
    final int integer(String field, int min, int max) {
        if (!has(field)) {
            throw error("\"" + field + "\" is missing. Save the file from Tiled again.");
        }
        return integer(field, min, max, 0);
    }

    final int integer(String field, int min, int max, int fallback) {
        long value = wholeNumber(field, fallback);
        if (value < min || value > max) {
            throw error("\"" + field + "\" is " + value + ", but must be from " + min + " to " + max + ".");
        }
        return (int) value;
    }

    final int gid(long written) {
        if (!Gid.fits(written)) {
            throw error(written + " is too large to be a tile's number.");
        }
        return (int) written;
    }

    final float opacity() {
        return Math.max(0, Math.min(number("opacity", 1), 1));
    }

    /** Tiled 1.9 alone wrote the type of a tile or an object as "class", which is the word for everything else. */
    final String objectType() {
        String type = string("type", "");
        return type.isEmpty() ? string("class", "") : type;
    }

    final Color color(String field, Color fallback) {
        String text = string(field, "");
        Color color = text.isEmpty() ? fallback : Values.color(text);
        if (color == null) {
            throw error("\"" + field + "\" is " + Values.quoted(text) + ", which is not #RRGGBB or #AARRGGBB.");
        }
        return color;
    }

    /** Reads a word that names a constant, as "right-down" names {@code RIGHT_DOWN}. Any other gives the fallback. */
    final <E extends Enum<E>> E choice(String field, E[] constants, E fallback) {
        String name = string(field, "").toUpperCase(Locale.ROOT).replace('-', '_');
        for (E constant : constants) {
            if (constant.name().equals(name)) {
                return constant;
            }
        }
        return fallback;
    }

    /** A type that a later Tiled adds is read as a string. */
    final MapProperty.Kind propertyKind(String field) {
        return choice(field, MapProperty.Kind.values(), MapProperty.Kind.STRING);
    }
}
