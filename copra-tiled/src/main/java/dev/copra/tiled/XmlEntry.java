package dev.copra.tiled;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.XmlElement;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** A part of a TMX, TSX or TX file. */
final class XmlEntry extends Entry {
    private final XmlElement element;

    XmlEntry(AssetFile file, XmlElement element) {
        super(file);
        this.element = element;
    }

    @Override
    String kind() {
        return element.name();
    }

    @Override
    Place place() {
        return new Place(file.path(), element.line());
    }

    @Override
    AssetException error(String cause) {
        return element.error(cause);
    }

    @Override
    boolean has(String field) {
        return element.has(field);
    }

    @Override
    String string(String field, String fallback) {
        return element.getString(field, fallback);
    }

    @Override
    long wholeNumber(String field, long fallback) {
        return element.getLong(field, fallback);
    }

    @Override
    float number(String field, float fallback) {
        return element.getFloat(field, fallback);
    }

    @Override
    boolean flag(String field, boolean fallback) {
        return element.getBoolean(field, fallback);
    }

    @Override
    String content(String field) {
        return element.text();
    }

    @Override
    @Nullable
    Entry child(String name) {
        XmlElement child = element.findChild(name);
        return child == null ? null : new XmlEntry(file, child);
    }

    @Override
    List<Entry> children(String name) {
        return entriesOf(element.children(name));
    }

    @Override
    List<Entry> layers() {
        List<Entry> layers = entriesOf(element.children());
        layers.removeIf(child -> !LAYER_KINDS.contains(child.kind()));
        return layers;
    }

    @Override
    List<Entry> animationFrames() {
        Entry animation = child("animation");
        return animation == null ? List.of() : animation.children("frame");
    }

    @Override
    @Nullable
    Entry layerData() {
        return child("data");
    }

    @Override
    int @Nullable [] listedGids() {
        List<XmlElement> tiles = element.children("tile");
        if (tiles.isEmpty()) {
            return null;
        }
        int[] gids = new int[tiles.size()];
        for (int i = 0; i < gids.length; i++) {
            gids[i] = gid(tiles.get(i).getLong("gid", 0));
        }
        return gids;
    }

    @Override
    boolean isMarked(String shape) {
        return element.findChild(shape) != null;
    }

    @Override
    List<Vec2> points(String shape) {
        XmlElement outline = element.child(shape);
        List<Vec2> points = new ArrayList<>();
        for (StringTokenizer pairs = new StringTokenizer(outline.getString("points", "")); pairs.hasMoreTokens(); ) {
            String pair = pairs.nextToken();
            int comma = pair.indexOf(',');
            double x = Values.number(pair.substring(0, Math.max(comma, 0)));
            double y = Values.number(pair.substring(comma + 1));
            if (Double.isNaN(x + y)) {
                throw outline.error("the point " + Values.quoted(pair) + " is not two numbers with a comma between.");
            }
            points.add(new Vec2((float) x, (float) y));
        }
        return points;
    }

    @Override
    @Nullable
    ImageSource image() {
        Entry image = child("image");
        if (image == null) {
            return null;
        }
        Entry data = image.child("data");
        return ImageSource.of(image, image.string("source", ""), data == null ? "" : data.content(""), "trans");
    }

    @Override
    MapProperties properties() {
        List<MapProperty> members = members();
        return members.isEmpty() ? MapProperties.NONE : new MapProperties(members);
    }

    private List<MapProperty> members() {
        List<MapProperty> properties = new ArrayList<>();
        for (XmlElement group : element.children("properties")) {
            for (XmlElement property : group.children("property")) {
                properties.add(new XmlEntry(file, property).asProperty(property.getString("name", "")));
            }
        }
        return properties;
    }

    private MapProperty asProperty(String name) {
        List<MapProperty> children = members();
        for (XmlElement item : element.children("item")) {
            children.add(new XmlEntry(file, item).asProperty(name));
        }
        // A value with line breaks is written between the tags.
        String value = string("value", element.text());
        return new MapProperty(place(), name, propertyKind("type"), string("propertytype", ""), value, children);
    }

    private List<Entry> entriesOf(List<XmlElement> elements) {
        List<Entry> entries = new ArrayList<>();
        for (XmlElement child : elements) {
            entries.add(new XmlEntry(file, child));
        }
        return entries;
    }
}
