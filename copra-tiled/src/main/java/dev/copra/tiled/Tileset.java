package dev.copra.tiled;

import dev.copra.assets.AssetType;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A set of tiles that a map uses: either one picture cut into a grid, or a collection of pictures. */
public final class Tileset {
    /** The type of a tileset's own file, for using its tiles without a map. They cannot be set in a map's cells. */
    public static final AssetType<Tileset> TYPE =
            AssetType.of("a tileset", TilesetReader::parseAlone, (file, root) -> TilesetReader.readAlone(root));

    /**
     * How the tiles are drawn.
     *
     * @param offset how far each is moved, in pixels with y up
     * @param objectAnchor the point of a tile object that its position names, as fractions from the bottom left
     * @param gridSized whether tiles in layers take the size of the map's cells rather than their own
     * @param keepsAspect whether a resized tile is fitted into its box rather than stretched over it
     */
    record Style(Vec2 offset, Vec2 objectAnchor, boolean gridSized, boolean keepsAspect) {}

    final int firstGid;
    final Style style;

    private final String name;
    private final String type;
    private final MapProperties properties;
    private final TilePictures pictures;
    private final Map<Integer, Tile.Details> details;

    /** Filled on demand, since a map may use a few hundred tiles of a sheet that has tens of thousands. */
    private final @Nullable Tile[] tiles;

    Tileset(
            int firstGid,
            String name,
            String type,
            MapProperties properties,
            Style style,
            TilePictures pictures,
            Map<Integer, Tile.Details> details) {
        this.firstGid = firstGid;
        this.name = name;
        this.type = type;
        this.properties = properties;
        this.style = style;
        this.pictures = pictures;
        this.details = details;
        tiles = new Tile[pictures.count()];
    }

    public String name() {
        return name;
    }

    /** Returns what Tiled calls the tileset's class, or an empty string. */
    public String type() {
        return type;
    }

    public MapProperties properties() {
        return properties;
    }

    /** Returns every tile, in the order of their ids. In a collection of pictures the ids may have gaps. */
    public List<Tile> tiles() {
        List<Tile> all = new ArrayList<>();
        for (int index = 0; index < tiles.length; index++) {
            all.add(tileAt(index));
        }
        return List.copyOf(all);
    }

    /**
     * Returns the tile with the id that Tiled shows.
     *
     * @throws NoSuchElementException if there is none
     */
    public Tile tile(int id) {
        Tile tile = find(id);
        if (tile == null) {
            throw new NoSuchElementException(this + " has no tile " + id + ". It has " + tiles.length + " tiles.");
        }
        return tile;
    }

    /**
     * Returns the first tile of a class. Unlike an id, that stays the same when the tileset is rearranged.
     *
     * @throws NoSuchElementException if there is none
     */
    public Tile tile(String tileType) {
        List<Tile> described = new ArrayList<>();
        for (int id : details.keySet()) {
            described.add(tile(id));
        }
        return Search.named(described, Tile::type, tileType, "class of tile");
    }

    @Override
    public String toString() {
        return "Tileset \"" + name + "\"";
    }

    @Nullable
    Tile find(int id) {
        int index = pictures.indexOf(id);
        return index < 0 ? null : tileAt(index);
    }

    int gidAfter() {
        return firstGid + 1 + (tiles.length == 0 ? 0 : pictures.idAt(tiles.length - 1));
    }

    int tileCount() {
        return tiles.length;
    }

    private Tile tileAt(int index) {
        Tile tile = tiles[index];
        if (tile == null) {
            int id = pictures.idAt(index);
            SpriteFrame frame = pictures.frameAt(index);
            tile = new Tile(this, id, frame, details.getOrDefault(id, Tile.Details.NONE));
            tiles[index] = tile;
        }
        return tile;
    }
}
