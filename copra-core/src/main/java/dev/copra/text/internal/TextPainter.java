package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.text.Font;
import dev.copra.text.TextAlignment;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns one text into quads on a grid of screen pixels, and keeps the atlas pages that they show from being cleared.
 * Lengths are in the text's own space, whose origin is its bottom-left corner.
 */
public final class TextPainter {
    private final TextLayout layout = new TextLayout();
    private final List<AtlasPage> heldPages = new ArrayList<>(GlyphAtlas.PAGE_BUDGET);
    private LoadedFont font;
    private float size;
    private float slackBefore;
    private float pixelsPerUnit = 1;
    private float gridX;
    private float gridY;

    public TextPainter(CharSequence text, Font font, float size, TextAlignment alignment) {
        this.font = (LoadedFont) font;
        layOut(text, font, size, alignment);
    }

    public void layOut(CharSequence text, Font font, float size, TextAlignment alignment) {
        layout.set(text, (LoadedFont) font);
        this.font = (LoadedFont) font;
        this.size = size;
        this.slackBefore = switch (alignment) {
            case LEFT -> 0;
            case CENTER -> 0.5f;
            case RIGHT -> 1;
        };
    }

    public float width() {
        return layout.width() * size;
    }

    public float height() {
        return layout.height() * size;
    }

    /**
     * Starts a new picture, giving up the last one's quads.
     *
     * @param widestOutline the most that will be passed to {@link #paint}
     * @param gridX a point that is expected to fall on the corner of a screen pixel
     */
    public void begin(float pixelsPerUnit, float widestOutline, float gridX, float gridY) {
        release();
        this.pixelsPerUnit = Math.min(pixelsPerUnit, Strike.MAX_PIXELS / (size + 2 * widestOutline));
        this.gridX = gridX;
        this.gridY = gridY;
    }

    /** Paints one layer: the whole text, grown by {@code outline} and moved by the offset. */
    public void paint(Sink out, Color color, float outline, float offsetX, float offsetY) {
        float pixelsPerEm = size * pixelsPerUnit;
        float unitsPerPixel = 1 / pixelsPerUnit;
        long strike = Strike.of(font, pixelsPerEm, outline * pixelsPerUnit);
        int phases = Strike.phases(strike);
        // Whole pixels, so that each glyph of a shadow is the same distance from its own.
        int shiftX = Math.round(offsetX * pixelsPerUnit);
        int shiftY = Math.round(offsetY * pixelsPerUnit);
        int index = 0;
        for (int line = 0; line < layout.lineCount(); line++) {
            float start = (layout.width() - layout.lineWidth(line)) * slackBefore * pixelsPerEm - gridX * pixelsPerUnit;
            int baseline = Math.round(layout.baseline(line) * pixelsPerEm - gridY * pixelsPerUnit) + shiftY;
            for (; index < layout.lineEnd(line); index++) {
                Glyph glyph = font.atlas().glyph(font, strike, layout.codePoint(index));
                if (glyph.phases.length == 0) {
                    continue;
                }
                hold(glyph.page);
                int steps = Math.round((start + layout.pen(index) * pixelsPerEm) * phases);
                int pixel = Math.floorDiv(steps, phases);
                Glyph.Picture picture = glyph.phases[steps - pixel * phases];
                SpriteFrame frame = picture.frame();
                out.add(
                        frame,
                        gridX + (pixel + shiftX + picture.left()) * unitsPerPixel,
                        gridY + (baseline + picture.bottom()) * unitsPerPixel,
                        frame.width() * unitsPerPixel,
                        frame.height() * unitsPerPixel,
                        color);
            }
        }
    }

    /** Lets the atlas reuse the pages of the last picture, whose quads must not be drawn again. */
    public void release() {
        for (int i = 0; i < heldPages.size(); i++) {
            font.atlas().release(heldPages.get(i));
        }
        heldPages.clear();
    }

    private void hold(AtlasPage page) {
        if (!heldPages.contains(page)) {
            heldPages.add(page);
            font.atlas().hold(page);
        }
    }

    /** Takes the quads, from back to front. */
    public interface Sink {
        void add(SpriteFrame frame, float x, float y, float width, float height, Color color);
    }
}
