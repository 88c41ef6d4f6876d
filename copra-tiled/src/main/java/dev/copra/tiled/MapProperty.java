package dev.copra.tiled;

import dev.copra.assets.AssetException;
import dev.copra.math.Color;
import java.util.List;

/**
 * A custom property, or an item in a list. Old maps, and the members of a class in JSON, do not record types, so a value
 * can be read as any type that its text spells. Reading it as another throws an {@link AssetException} with the file,
 * the line and the name.
 */
public final class MapProperty {
    /** The type that a property has in Tiled. An enum is a STRING or an INT, as its definition says. */
    public enum Kind {
        STRING,
        INT,
        FLOAT,
        BOOL,
        COLOR,
        FILE,
        /** The id of an object, for {@link TileMap#getObject(int)}, or 0 for none. */
        OBJECT,
        CLASS,
        LIST
    }

    private final Place place;
    private final String name;
    private final Kind kind;
    private final String customType;
    private final String text;
    private final double number;
    private final List<MapProperty> children;

    MapProperty(Place place, String name, Kind kind, String customType, String text, List<MapProperty> children) {
        this.place = place;
        this.name = name;
        this.kind = kind;
        this.customType = customType;
        this.text = text.isEmpty() ? defaultOf(kind) : text;
        this.children = List.copyOf(children);
        number = Values.number(this.text);
    }

    /** Returns the name. An item has that of its list. */
    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the name of the class or enum in Tiled, or an empty string. */
    public String customType() {
        return customType;
    }

    /** Returns the value as the file spells it. */
    public String asString() {
        require(kind != Kind.CLASS && kind != Kind.LIST, "a string");
        return text;
    }

    public int asInt() {
        require(!Double.isNaN(number) && number == (int) number, "a whole number");
        return (int) number;
    }

    public float asFloat() {
        require(!Double.isNaN(number), "a number");
        return (float) number;
    }

    public boolean asBoolean() {
        boolean value = text.equals("true") || number == 1;
        require(value || text.equals("false") || number == 0, "true or false");
        return value;
    }

    /** Returns a colour, or {@link Color#CLEAR} where it was left unset. */
    public Color asColor() {
        Color color = asString().isEmpty() ? Color.CLEAR : Values.color(text);
        if (color == null) {
            throw mismatch("a colour");
        }
        return color;
    }

    /** Returns a file's path among the game's assets, or an empty string where it was left unset. */
    public String asPath() {
        return asString().isEmpty() ? "" : place.resolve(text);
    }

    /** Returns the members of a class. Tiled saves only those that were set, and not the class's defaults. */
    public MapProperties asMembers() {
        require(kind == Kind.CLASS, "a class");
        return new MapProperties(children);
    }

    public List<MapProperty> asList() {
        require(kind == Kind.LIST, "a list");
        return children;
    }

    @Override
    public String toString() {
        return name + "=" + (kind == Kind.CLASS || kind == Kind.LIST ? children : text);
    }

    /** Returns this value as an override of an inherited one. The members of a class are overridden one by one. */
    MapProperty over(MapProperty inherited) {
        if (kind != Kind.CLASS || inherited.kind != Kind.CLASS) {
            return this;
        }
        List<MapProperty> members = asMembers().over(inherited.asMembers()).all();
        return new MapProperty(place, name, kind, customType, text, members);
    }

    private static String defaultOf(Kind kind) {
        return switch (kind) {
            case INT, FLOAT, OBJECT -> "0";
            case BOOL -> "false";
            default -> "";
        };
    }

    private void require(boolean condition, String wanted) {
        if (!condition) {
            throw mismatch(wanted);
        }
    }

    private AssetException mismatch(String wanted) {
        String found = kind == Kind.CLASS ? "a class" : kind == Kind.LIST ? "a list" : Values.quoted(text);
        return place.error("the property \"" + name + "\" is " + found + ", but the game reads it as " + wanted + ".");
    }
}
