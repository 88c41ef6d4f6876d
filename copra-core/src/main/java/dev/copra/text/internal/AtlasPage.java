package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.platform.internal.Coverage;
import dev.copra.platform.internal.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One texture of glyphs, packed on shelves. Its pixels stay in memory, so it outlives a lost context. */
final class AtlasPage {
    /** Clear pixels inside each frame's edge, so that a glyph between two screen pixels fades out and is not cut. */
    static final int MARGIN = 1;

    private static final int SHELF_STEP = 4;

    private final Pixels pixels;
    private final ManagedTexture texture;
    private final List<Shelf> shelves = new ArrayList<>();
    private final List<Glyph> glyphs = new ArrayList<>();
    private int usedRows;
    private int usedArea;

    /** How many of its pixels were on screen at the atlas's last census. */
    int shownArea;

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
                return shelf.take(width, height);
            }
        }
        if (usedRows + shelfHeight > pixels.height()) {
            return null;
        }
        Shelf shelf = new Shelf(usedRows, shelfHeight);
        shelves.add(shelf);
        usedRows += shelfHeight;
        return shelf.take(width, height);
    }

    void add(Glyph glyph) {
        glyphs.add(glyph);
        usedArea += glyph.area;
    }

    /** Returns the share of its glyphs' pixels that were on screen at the last census. */
    float shownShare() {
        return (float) shownArea / Math.max(1, usedArea);
    }

    /** Paints a glyph, with its margin, into reserved space whose top-left corner is given. */
    Glyph.Picture paint(Coverage glyph, int x, int y) {
        byte[] rgba = pixels.rgba();
        byte[] bytes = glyph.bytes();
        for (int row = 0; row < glyph.height(); row++) {
            int to = offsetOf(x + MARGIN, y + MARGIN + row);
            if (glyph.isColored()) {
                System.arraycopy(bytes, row * glyph.width() * 4, rgba, to, glyph.width() * 4);
            } else {
                for (int i = 0; i < glyph.width() * 4; i++) {
                    rgba[to + i] = bytes[row * glyph.width() + i / 4];
                }
            }
        }
        SpriteFrame frame = frame(x, y, glyph.width() + 2 * MARGIN, glyph.height() + 2 * MARGIN);
        changed(frame);
        return new Glyph.Picture(frame, glyph.left() - MARGIN, glyph.top() - glyph.height() - MARGIN);
    }

    SpriteFrame frame(int x, int y, int width, int height) {
        return new SpriteFrame(texture, x, y, width, height);
    }

    /** Returns the pixels themselves. After painting in them, call {@link #changed}. */
    byte[] rgba() {
        return pixels.rgba();
    }

    int offsetOf(int x, int y) {
        return (y * pixels.width() + x) * 4;
    }

    void changed(SpriteFrame frame) {
        texture.rowsChanged(frame.y(), frame.y() + frame.height());
    }

    void evictGlyphs() {
        for (Glyph glyph : glyphs) {
            glyph.evict();
        }
        glyphs.clear();
        usedArea = 0;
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

    record Spot(AtlasPage page, int x, int y, int width, int height) {}

    private final class Shelf {
        private final int top;
        private final int height;
        private int usedWidth;

        Shelf(int top, int height) {
            this.top = top;
            this.height = height;
        }

        Spot take(int width, int ownHeight) {
            Spot spot = new Spot(AtlasPage.this, usedWidth, top, width, ownHeight);
            usedWidth += width;
            return spot;
        }
    }
}
