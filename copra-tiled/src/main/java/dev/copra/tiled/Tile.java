package dev.copra.tiled;

import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of a tileset's tiles. A map has one object for each, so they can be compared with {@code ==}. */
public final class Tile {
    /** What Tiled's tileset editor adds to a tile. */
    record Details(
            String type,
            MapProperties properties,
            List<MapObject> shapes,
            @Nullable TileAnimation animation) {
        static final Details NONE = new Details("", MapProperties.NONE, List.of(), null);
    }

    private final Tileset tileset;
    private final int id;
    private final SpriteFrame frame;
    private final Details details;

    Tile(Tileset tileset, int id, SpriteFrame frame, Details details) {
        this.tileset = tileset;
        this.id = id;
        this.frame = frame;
        this.details = details;
    }

    public Tileset tileset() {
        return tileset;
    }

    /** Returns the number that Tiled shows for the tile in its tileset. */
    public int id() {
        return id;
    }

    /** Returns the tile's number in its map, which is never 0. It changes when tilesets are added or resized. */
    public int gid() {
        return tileset.firstGid + id;
    }

    /** Returns what Tiled calls the tile's class, or an empty string. */
    public String type() {
        return details.type;
    }

    public MapProperties properties() {
        return details.properties;
    }

    /** Returns the shapes from Tiled's collision editor, measured from the picture's bottom-left corner with y up. */
    public List<MapObject> collisionShapes() {
        return details.shapes;
    }

    /** Returns the tile's picture, which a sprite can show. */
    public SpriteFrame frame() {
        return frame;
    }

    /** Returns the tile's animation, for a sprite of the game's own, or null. A map plays it without being asked. */
    public @Nullable Animation animation() {
        return details.animation == null ? null : details.animation.forSprites();
    }

    @Override
    public String toString() {
        return "Tile " + id + " of \"" + tileset.name() + "\"";
    }

    @Nullable
    TileAnimation timeline() {
        return details.animation;
    }
}
