package dev.copra.tiled;

import dev.copra.math.Size;
import dev.copra.math.Vec2;

/**
 * Where a tile's picture goes, with y up: its bottom-left corner, measured from its cell's anchor, and its bottom and
 * left edges. Drawing, culling and collision shapes all ask here, so they agree. One object serves for tile after tile.
 */
final class Placement {
    private static final float SINE_60 = 0.8660254f;

    float x;
    float y;
    float bottomX;
    float bottomY;
    float leftX;
    float leftY;

    private final Size cell;
    private final boolean hexagonal;

    Placement(MapGrid grid) {
        cell = grid.tileSize();
        hexagonal = grid.orientation() == MapOrientation.HEXAGONAL;
    }

    /** Places a layer's tile, with the flips in a {@link Gid}. */
    void set(Tile tile, int gid) {
        set(tile, gid, tile.tileset().style.gridSized() ? cell : tile.frame().size());
    }

    /** Places the tile of an object, whose position is the anchor. The object's rotation is left out. */
    void setObject(Tile tile, int gid, Size size) {
        set(tile, gid, size);
        x -= tile.tileset().style.objectAnchor().x() * size.width();
        y -= tile.tileset().style.objectAnchor().y() * size.height();
    }

    /** Places a tile in a box whose bottom-left corner is the anchor. */
    private void set(Tile tile, int gid, Size box) {
        Tileset.Style style = tile.tileset().style;
        Size own = tile.frame().size();
        float scaleX = box.width() / own.width();
        float scaleY = box.height() / own.height();
        if (style.keepsAspect()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        float width = style.keepsAspect() ? own.width() * scaleX : box.width();
        float height = style.keepsAspect() ? own.height() * scaleY : box.height();

        boolean swapped = !hexagonal && Gid.has(gid, Gid.DIAGONAL);
        int signX = Gid.has(gid, Gid.HORIZONTAL) ? -1 : 1;
        int signY = Gid.has(gid, Gid.VERTICAL) ? -1 : 1;
        bottomX = swapped ? 0 : signX * width;
        bottomY = swapped ? -signY * width : 0;
        leftX = swapped ? -signX * height : 0;
        leftY = swapped ? 0 : signY * height;
        if (hexagonal && Gid.has(gid, Gid.DIAGONAL)) {
            turn(0.5f);
        }
        if (hexagonal && Gid.has(gid, Gid.TURN_120)) {
            turn(-0.5f);
        }

        // The picture is centred in its box, which lies on its side if the picture does.
        x = style.offset().x() * scaleX + ((swapped ? box.height() : box.width()) - bottomX - leftX) / 2;
        y = style.offset().y() * scaleY + ((swapped ? box.width() : box.height()) - bottomY - leftY) / 2;
    }

    /** Returns where a point of the tile that was last placed lies, measured from the anchor. */
    Vec2 locate(Tile tile, Vec2 point) {
        Size own = tile.frame().size();
        return new Vec2(
                x + point.x() * bottomX / own.width() + point.y() * leftX / own.height(),
                y + point.x() * bottomY / own.width() + point.y() * leftY / own.height());
    }

    /** Turns the edges clockwise by 60 or 120 degrees, which differ only in their cosine. */
    private void turn(float cosine) {
        float turnedBottomX = bottomX * cosine + bottomY * SINE_60;
        float turnedLeftX = leftX * cosine + leftY * SINE_60;
        bottomY = bottomY * cosine - bottomX * SINE_60;
        leftY = leftY * cosine - leftX * SINE_60;
        bottomX = turnedBottomX;
        leftX = turnedLeftX;
    }
}
