package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.QuadSink;

/** Paints a {@link PlainLine} in one tight loop, into the very quads that the general steps would make. */
final class PlainPainter {
    private PlainPainter() {}

    /** Returns false, and does nothing, for a line with layers or a bitmap font's letters, or one that is stretched. */
    static boolean paint(
            TextBlock block, ShownGlyphs shown, QuadSink out, float pixelsPerUnit, float gridX, float gridY) {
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
        for (int i = 0; i < text.length(); i++) {
            Glyph glyph = pen.font.readyGlyph(text.charAt(i), strike);
            if (glyph == null) {
                glyph = block.store.atlas.glyph((VectorShape) pen.font.shape(text.charAt(i)), strike, shown);
            }
            if (!glyph.isBlank()) {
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
}
