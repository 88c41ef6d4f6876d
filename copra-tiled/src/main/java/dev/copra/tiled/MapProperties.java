package dev.copra.tiled;

import dev.copra.math.Color;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The custom properties of a map, a layer, a tileset, a tile or an object, or the members of a class. They cannot be
 * changed. A fallback stands in for a property that is absent, never for one of the wrong type: see {@link MapProperty}.
 */
public final class MapProperties {
    static final MapProperties NONE = new MapProperties(List.of());

    private final Map<String, MapProperty> own;

    /** Shared rather than copied, since many objects may inherit many properties. */
    private final @Nullable MapProperties inherited;

    MapProperties(List<MapProperty> properties) {
        this(new LinkedHashMap<>(), null);
        for (MapProperty property : properties) {
            own.put(property.name(), property);
        }
    }

    private MapProperties(Map<String, MapProperty> own, @Nullable MapProperties inherited) {
        this.own = own;
        this.inherited = inherited;
    }

    /** Returns the properties in the file's order, inherited ones first. */
    public List<MapProperty> all() {
        Map<String, MapProperty> merged = new LinkedHashMap<>();
        for (MapProperty property : inherited == null ? List.<MapProperty>of() : inherited.all()) {
            merged.put(property.name(), property);
        }
        for (MapProperty property : own.values()) {
            merged.merge(property.name(), property, (old, override) -> override.over(old));
        }
        return List.copyOf(merged.values());
    }

    public boolean has(String name) {
        return own.containsKey(name) || (inherited != null && inherited.has(name));
    }

    /**
     * Returns a property.
     *
     * @throws java.util.NoSuchElementException if there is none; the message lists those that there are
     */
    public MapProperty get(String name) {
        MapProperty property = own.get(name);
        if (inherited != null && inherited.has(name)) {
            return property == null ? inherited.get(name) : property.over(inherited.get(name));
        }
        return property != null ? property : Search.named(all(), MapProperty::name, name, "property");
    }

    public String getString(String name, String fallback) {
        return has(name) ? get(name).asString() : fallback;
    }

    public int getInt(String name, int fallback) {
        return has(name) ? get(name).asInt() : fallback;
    }

    public float getFloat(String name, float fallback) {
        return has(name) ? get(name).asFloat() : fallback;
    }

    public boolean getBoolean(String name, boolean fallback) {
        return has(name) ? get(name).asBoolean() : fallback;
    }

    public Color getColor(String name, Color fallback) {
        return has(name) ? get(name).asColor() : fallback;
    }

    @Override
    public String toString() {
        return all().toString();
    }

    /** Returns these properties together with the inherited ones that they do not override. */
    MapProperties over(MapProperties base) {
        return base == NONE ? this : new MapProperties(own, inherited == null ? base : inherited.over(base));
    }
}
