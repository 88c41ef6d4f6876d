package dev.copra.tiled;

import dev.copra.math.Color;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The custom properties of a map, a layer, a tileset, a tile or an object, or the members of a class. They cannot be
 * changed. A fallback stands in for a property that is absent, never for one of the wrong type: see {@link Property}.
 */
public final class MapProperties {
    static final MapProperties NONE = new MapProperties(List.of());

    private final Map<String, Property> byName = new LinkedHashMap<>();

    MapProperties(List<Property> properties) {
        for (Property property : properties) {
            byName.put(property.name(), property);
        }
    }

    /** Returns the properties in the file's order, inherited ones first. */
    public List<Property> all() {
        return List.copyOf(byName.values());
    }

    public boolean has(String name) {
        return byName.containsKey(name);
    }

    /**
     * Returns a property.
     *
     * @throws java.util.NoSuchElementException if there is none; the message lists those that there are
     */
    public Property get(String name) {
        Property property = byName.get(name);
        return property != null ? property : Search.named(all(), Property::name, name, "property");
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
        return byName.values().toString();
    }

    /** Returns these properties together with the inherited ones that they do not override. */
    MapProperties over(MapProperties inherited) {
        if (byName.isEmpty() || inherited.byName.isEmpty()) {
            return byName.isEmpty() ? inherited : this;
        }
        MapProperties merged = new MapProperties(inherited.all());
        for (Property property : byName.values()) {
            merged.byName.merge(property.name(), property, (old, own) -> own.over(old));
        }
        return merged;
    }
}
