package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.QuadSink;
import dev.copra.math.Color;
import org.jspecify.annotations.Nullable;

/** Paints a {@link PlainLine} in one tight loop, into the very quads that the general steps would make. */
final class PlainPainter {
    /** As many characters as {@link #inked} has bits for. */
    private static final int MOST_KEPT = Long.SIZE - 1;

    /** How many characters at the start are as they were last painted. A score keeps its words and leading digits. */
    private int kept;

    /** A bit for each character that has a quad. */
    private long inked;

    // What else the last picture depended on.
    private float paintedPixelsPerUnit;
    private float paintedLeft;
    private float paintedBaseline;
    private float paintedGridX;
    private float paintedGridY;
    private @Nullable Color paintedColor;

    void keepAtMost(int characters) {
        kept = Math.min(kept, characters);
    }

    /** Returns false, and does nothing, for a line with layers or a bitmap font's letters, or one that is stretched. */
    boolean paint(TextBlock block, ShownGlyphs shown, QuadSink out, float pixelsPerUnit, float gridX, float gridY) {
        PlainLine line = block.plainLine;
        Pen pen = block.basePen;
        if (!line.isVector || pen.hasLayers() || pixelsPerUnit > pen.mostPixelsPerUnit()) {
            return false;
        }
        int strike = Strike.of(pen.size * pixelsPerUnit, 0);
        shown.addPlainLine(strike);
        float unit = 1 / pixelsPerUnit;
        int baseline = Math.round((line.baseline - gridY) * pixelsPerUnit);
        StringBuilder text = block.text;
        int from = isPlacedAsBefore(line, pen, pixelsPerUnit, gridX, gridY) ? kept : 0;
        from = out.keepFirst(Long.bitCount(inked & (1L << from) - 1)) ? from : 0;
        inked &= (1L << from) - 1;
        kept = Math.min(text.length(), MOST_KEPT);
        for (int i = from; i < text.length(); i++) {
            Glyph glyph = pen.font.readyGlyph(text.charAt(i), strike);
            if (glyph == null) {
                glyph = block.store.atlas.glyph((VectorShape) pen.font.shape(text.charAt(i)), strike, shown);
            }
            if (!glyph.isBlank()) {
                inked |= i < MOST_KEPT ? 1L << i : 0;
                float x = (line.x(i) - gridX) * pixelsPerUnit;
                int pixel = glyph.pixelAt(x);
                Glyph.Picture picture = glyph.pictureAt(x, pixel);
                SpriteFrame frame = picture.frame();
                out.addUnchecked(
                        frame,
                        gridX + (pixel + picture.left()) * unit,
                        gridY + (baseline + picture.bottom()) * unit,
                        frame.width() * unit,
                        frame.height() * unit,
                        glyph.colored ? pen.whiteOfSameAlpha() : pen.color);
            }
        }
        return true;
    }

    /** Compares with the last picture's circumstances, and remembers these for the next. */
    private boolean isPlacedAsBefore(PlainLine line, Pen pen, float pixelsPerUnit, float gridX, float gridY) {
        boolean same = pixelsPerUnit == paintedPixelsPerUnit
                && line.left == paintedLeft
                && line.baseline == paintedBaseline
                && gridX == paintedGridX
                && gridY == paintedGridY
                && pen.color.equals(paintedColor);
        if (!same) {
            paintedPixelsPerUnit = pixelsPerUnit;
            paintedLeft = line.left;
            paintedBaseline = line.baseline;
            paintedGridX = gridX;
            paintedGridY = gridY;
            paintedColor = pen.color;
        }
        return same;
    }
}
