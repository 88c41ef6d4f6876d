package dev.copra.tiled;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An object of an object layer, or a collision shape of a tile, as its file has it. What it inherits from a template or
 * a tile is filled in. Points are in its layer's space with y up, where they appear on screen.
 */
public final class MapObject {
    /** What kind of object it is. */
    public enum Kind {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TILE,
        TEXT
    }

    record Identity(int id, String name, String type, MapProperties properties) {}

    record Form(Kind kind, Vec2 position, Size size, float rotation, List<Vec2> outline) {}

    record Look(
            boolean visible,
            float opacity,
            @Nullable Tile tile,
            int flipBits,
            @Nullable MapText text) {}

    private final Identity identity;
    private final Form form;
    private final Look look;

    MapObject(Identity identity, Form form, Look look) {
        this.identity = identity;
        this.form = form;
        this.look = look;
    }

    /** Returns the id by which properties refer to the object. It is 0 in maps from before 2015. */
    public int id() {
        return identity.id;
    }

    public String name() {
        return identity.name;
    }

    /** Returns what Tiled calls the object's class, or an empty string. */
    public String type() {
        return identity.type;
    }

    public MapProperties properties() {
        return identity.properties;
    }

    public Kind kind() {
        return form.kind;
    }

    /**
     * Returns the point that Tiled's X and Y name, about which the object turns. That is the top-left corner of a
     * rectangle, and for a tile the point that its tileset aligns. See {@link #bounds} for the middle.
     */
    public Vec2 position() {
        return form.position;
    }

    /** Returns the size before turning. On an isometric or oblique map a shape is measured along the grid. */
    public Size size() {
        return form.size;
    }

    /** Returns the rotation in degrees, clockwise. */
    public float rotation() {
        return form.rotation;
    }

    /** Returns the points of the shape, turned and in place. Curves have 6 sides to a quarter turn. */
    public List<Vec2> outline() {
        return form.outline;
    }

    /** Returns the smallest upright rectangle around the {@link #outline}. */
    public Rect bounds() {
        return Outlines.boxAround(form.outline);
    }

    public boolean isVisible() {
        return look.visible;
    }

    /** Returns the opacity, from 0 (clear) to 255 as a node has it. */
    public int opacity() {
        return Math.round(255 * look.opacity);
    }

    /** Returns the tile of a tile object, or null. */
    public @Nullable Tile tile() {
        return look.tile;
    }

    /** Returns how a tile object is mirrored. */
    public Set<TileFlip> flips() {
        return TileFlip.in(look.flipBits, MapOrientation.ORTHOGONAL);
    }

    /** Returns the text of a text object, or null. */
    public @Nullable MapText text() {
        return look.text;
    }

    @Override
    public String toString() {
        return "MapObject " + id() + (name().isEmpty() ? "" : " \"" + name() + "\"");
    }

    int flipBits() {
        return look.flipBits;
    }

    /** Tells whether the outline encloses something, as a collider must. */
    boolean hasArea() {
        List<Vec2> points = form.outline;
        if (form.kind == Kind.POLYLINE) {
            return false;
        }
        for (int i = 2; i < points.size(); i++) {
            Vec2 first = points.get(i - 1).minus(points.get(0));
            Vec2 second = points.get(i).minus(points.get(0));
            if (first.x() * second.y() != first.y() * second.x()) {
                return true;
            }
        }
        return false;
    }
}
