package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.platform.FontEngine.Coverage;
import dev.copra.platform.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One texture of white glyphs, packed on shelves. Its pixels stay in memory, so it outlives a lost context. */
final class AtlasPage {
    /** Clear pixels inside each frame's edge, so that a glyph between two screen pixels fades out and is not cut. */
    static final int MARGIN = 1;

    private static final int SHELF_STEP = 4;

    private final Pixels pixels;
    private final ManagedTexture texture;
    private final List<Shelf> shelves = new ArrayList<>();
    private int usedRows;

    /** How many texts on screen draw from this page. It cannot be cleared while there are any. */
    int users;

    /** When a text last drew from it, as the atlas counts. */
    long lastUse;

    AtlasPage(TextureStore textures, int width, int height) {
        pixels = new Pixels(width, height, new byte[width * height * 4]);
        texture = textures.wrap("glyphs", pixels);
    }

    boolean couldHold(int width, int height) {
        return width <= pixels.width() && height <= pixels.height();
    }

    /** Sets a rectangle aside and returns its top-left corner, or null if there is no room. */
    @Nullable
    Spot reserve(int width, int height) {
        if (!couldHold(width, height)) {
            return null;
        }
        int shelfHeight = Math.min((height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP, pixels.height());
        for (Shelf shelf : shelves) {
            boolean snug = shelf.height >= height && shelf.height <= shelfHeight + shelfHeight / 2;
            if (snug && shelf.usedWidth + width <= pixels.width()) {
                return shelf.take(width);
            }
        }
        if (usedRows + shelfHeight > pixels.height()) {
            return null;
        }
        Shelf shelf = new Shelf(usedRows, shelfHeight);
        shelves.add(shelf);
        usedRows += shelfHeight;
        return shelf.take(width);
    }

    /** Paints a glyph, with its margin, into reserved space whose top-left corner is given. */
    Glyph.Picture paint(Coverage glyph, int x, int y) {
        byte[] rgba = pixels.rgba();
        byte[] alpha = glyph.alpha();
        for (int row = 0; row < glyph.height(); row++) {
            int to = ((y + MARGIN + row) * pixels.width() + x + MARGIN) * 4;
            for (int column = 0; column < glyph.width(); column++, to += 4) {
                Arrays.fill(rgba, to, to + 4, alpha[row * glyph.width() + column]);
            }
        }
        SpriteFrame frame = new SpriteFrame(texture, x, y, glyph.width() + 2 * MARGIN, glyph.height() + 2 * MARGIN);
        texture.rowsChanged(y, y + frame.height());
        return new Glyph.Picture(frame, glyph.left() - MARGIN, glyph.top() - glyph.height() - MARGIN);
    }

    void clear() {
        Arrays.fill(pixels.rgba(), 0, usedRows * pixels.width() * 4, (byte) 0);
        texture.rowsChanged(0, usedRows);
        shelves.clear();
        usedRows = 0;
    }

    void close() {
        texture.close();
    }

    record Spot(AtlasPage page, int x, int y) {}

    private final class Shelf {
        private final int top;
        private final int height;
        private int usedWidth;

        Shelf(int top, int height) {
            this.top = top;
            this.height = height;
        }

        Spot take(int width) {
            Spot spot = new Spot(AtlasPage.this, usedWidth, top);
            usedWidth += width;
            return spot;
        }
    }
}
