package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.internal.IntList;
import dev.copra.math.internal.Rgba;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Paints a text's shadow, outline and letters into one picture, in which each layer replaces what it covers. Faded as a
 * whole, that picture shows nothing through its letters, which no arrangement of separate quads achieves: a letter lies
 * over its neighbours' outlines too. Coordinates are pixels, with y up.
 */
final class Flattener {
    /** Sides are rounded up to this, so that a text which changes a little keeps its place in the atlas. */
    private static final int SIDE_STEP = 16;

    private static final int INTS_PER_STROKE = 7;

    /** For each stroke its left, bottom, width, height and colour, and its corner in its page. */
    private final IntList strokes = new IntList();

    /** Null for a solid bar. */
    private final List<@Nullable AtlasPage> sources = new ArrayList<>();

    private int left;
    private int bottom;
    private int right;
    private int top;

    void clear() {
        strokes.truncate(0);
        sources.clear();
        left = Integer.MAX_VALUE;
        bottom = Integer.MAX_VALUE;
        right = Integer.MIN_VALUE;
        top = Integer.MIN_VALUE;
    }

    void add(AtlasPage page, SpriteFrame frame, int x, int y, Color color) {
        add(page, x, y, frame.width(), frame.height(), color);
        strokes.add(frame.x());
        strokes.add(frame.y());
    }

    void addBar(int x, int y, int width, int height, Color color) {
        add(null, x, y, width, height, color);
        strokes.add(0);
        strokes.add(0);
    }

    /** Tells whether there is anything to paint, and it fits in a texture. */
    boolean canPaint() {
        return !sources.isEmpty() && Math.max((long) right - left, (long) top - bottom) <= GlyphAtlas.MAX_SIDE;
    }

    int left() {
        return left;
    }

    int top() {
        return top;
    }

    /** Paints the strokes from the top left of a glyph: the one given if they fit in it, else a new one. */
    Glyph paint(GlyphAtlas atlas, @Nullable Glyph earlier, ShownGlyphs user) {
        int width = roundUp(right - left);
        int height = roundUp(top - bottom);
        Glyph target = earlier != null && suits(earlier, width, height) ? earlier : atlas.blank(width, height, user);
        AtlasPage page = target.page;
        SpriteFrame frame = target.phases[0].frame();
        for (int row = 0; row < frame.height(); row++) {
            int from = page.offsetOf(frame.x(), frame.y() + row);
            Arrays.fill(page.rgba(), from, from + 4 * frame.width(), (byte) 0);
        }
        for (int i = 0; i < sources.size(); i++) {
            paintStroke(i, page, frame);
        }
        page.changed(frame);
        return target;
    }

    private void add(@Nullable AtlasPage source, int x, int y, int width, int height, Color color) {
        sources.add(source);
        strokes.add(x);
        strokes.add(y);
        strokes.add(width);
        strokes.add(height);
        strokes.add(Rgba.multiply(Rgba.pack(color), Rgba.pack(color.alpha(), color.alpha(), color.alpha(), 255)));
        left = Math.min(left, x);
        bottom = Math.min(bottom, y);
        right = Math.max(right, x + width);
        top = Math.max(top, y + height);
    }

    private void paintStroke(int stroke, AtlasPage page, SpriteFrame frame) {
        int at = stroke * INTS_PER_STROKE;
        int width = strokes.get(at + 2);
        int height = strokes.get(at + 3);
        int color = strokes.get(at + 4);
        int targetX = frame.x() + strokes.get(at) - left;
        int targetY = frame.y() + top - strokes.get(at + 1) - height;
        AtlasPage source = sources.get(stroke);
        byte[] to = page.rgba();
        byte[] from = source == null ? null : source.rgba();
        for (int row = 0; row < height; row++) {
            int target = page.offsetOf(targetX, targetY + row);
            int origin = source == null ? 0 : source.offsetOf(strokes.get(at + 5), strokes.get(at + 6) + row);
            for (int pixel = 0; pixel < 4 * width; pixel += 4) {
                int covered = from == null ? 255 : from[origin + pixel + 3] & 255;
                for (int channel = 0; covered > 0 && channel < 4; channel++) {
                    int ink =
                            (from == null ? 255 : from[origin + pixel + channel] & 255) * (color >> 8 * channel & 255);
                    int kept = (to[target + pixel + channel] & 255) * (255 - covered);
                    to[target + pixel + channel] = (byte) ((ink + kept + 127) / 255);
                }
            }
        }
    }

    private static boolean suits(Glyph glyph, int width, int height) {
        SpriteFrame frame = glyph.phases[0].frame();
        return !glyph.evicted && frame.width() >= width && frame.height() >= height && glyph.area <= 4 * width * height;
    }

    private static int roundUp(int side) {
        return (side + SIDE_STEP - 1) / SIDE_STEP * SIDE_STEP;
    }
}
