package dev.copra.desktop.internal.services;

import dev.copra.platform.internal.Coverage;
import dev.copra.platform.internal.FontEngine;
import dev.copra.platform.internal.FontEngine.LineMetrics;
import java.util.function.Function;

/**
 * A font with others behind it, as every font has on Android and in a browser.
 *
 * @param chooser finds the font that is to draw a piece
 */
record FallbackFace(FreeTypeFace own, Function<String, FreeTypeFace> chooser, Runnable closer)
        implements FontEngine.Face {
    @Override
    public LineMetrics metrics() {
        return own.tables.metrics();
    }

    @Override
    public boolean has(int codePoint) {
        return own.has(codePoint);
    }

    @Override
    public boolean isBold() {
        return own.tables.isBold();
    }

    @Override
    public float advance(String piece, boolean rightToLeft) {
        return chooser.apply(piece).advance(piece, rightToLeft);
    }

    @Override
    public float kerning(int left, int right) {
        return own.has(left) && own.has(right) ? own.kerning(left, right) : 0;
    }

    @Override
    public Coverage rasterize(String piece, boolean rightToLeft, float size, float outline, float shift) {
        return chooser.apply(piece).rasterize(piece, rightToLeft, size, outline, shift);
    }

    @Override
    public void close() {
        closer.run();
    }
}
