package dev.copra.web.internal;

import dev.copra.platform.FontEngine;
import dev.copra.platform.FontEngine.Coverage;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.TextMetrics;

/** One typeface, measured and drawn by a 2D canvas. */
final class CanvasFace implements FontEngine.Face {
    /** Large enough for a browser's rounding to whole pixels to be lost in it, and below Firefox's limit. */
    private static final float MEASURING_SIZE = 1024;

    /** Keeps a pair from becoming a ligature, and still lets it kern. */
    private static final char ZERO_WIDTH_NON_JOINER = 0x200C;

    /** A larger glyph is damage, and drawing it could take all the memory there is. */
    private static final float MAX_GLYPH_EMS = 12;

    /** Antialiasing and hinting may reach this many pixels past the bounds that a canvas reports. */
    private static final int MARGIN = 2;

    private final Scratch scratch;
    private final String families;
    private final LineMetrics metrics;

    CanvasFace(Scratch scratch, String families, LineMetrics metrics) {
        this.scratch = scratch;
        this.families = families;
        this.metrics = metrics;
    }

    @Override
    public float ascent() {
        return metrics.ascent();
    }

    @Override
    public float descent() {
        return metrics.descent();
    }

    @Override
    public float lineGap() {
        return metrics.lineGap();
    }

    @Override
    public float advance(int codePoint) {
        return width(text(codePoint));
    }

    @Override
    public float kerning(int left, int right) {
        float kerning = width(text(left) + ZERO_WIDTH_NON_JOINER + text(right)) - advance(left) - advance(right);
        return Math.abs(kerning) < 0.25f / MEASURING_SIZE ? 0 : kerning;
    }

    @Override
    public Coverage rasterize(int codePoint, float size, float outline, float shift) {
        String text = text(codePoint);
        TextMetrics ink = contextAt(size).measureText(text);
        double inkWidth = ink.getActualBoundingBoxLeft() + ink.getActualBoundingBoxRight();
        double inkHeight = ink.getActualBoundingBoxAscent() + ink.getActualBoundingBoxDescent();
        if (inkWidth <= 0 || inkHeight <= 0 || Math.max(inkWidth, inkHeight) > MAX_GLYPH_EMS * size + MARGIN) {
            return Coverage.EMPTY;
        }
        int penX = (int) Math.ceil(ink.getActualBoundingBoxLeft() + outline) + MARGIN;
        int penY = (int) Math.ceil(ink.getActualBoundingBoxAscent() + outline) + MARGIN;
        int width = penX + (int) Math.ceil(ink.getActualBoundingBoxRight() + outline + shift) + MARGIN;
        int height = penY + (int) Math.ceil(ink.getActualBoundingBoxDescent() + outline) + MARGIN;

        scratch.prepare(width, height);
        CanvasRenderingContext2D context = contextAt(size);
        // Browsers thicken or thin text to suit its colour. They leave a middle grey nearly as it is.
        context.setFillStyle("gray");
        context.fillText(text, penX + shift, penY);
        if (outline > 0) {
            context.setLineJoin("round");
            context.setLineWidth(2 * outline);
            context.strokeText(text, penX + shift, penY);
        }
        return trim(scratch.read(width, height), width, height, penX, penY);
    }

    private float width(String text) {
        return (float) (contextAt(MEASURING_SIZE).measureText(text).getWidth() / MEASURING_SIZE);
    }

    private CanvasRenderingContext2D contextAt(float size) {
        setFont(scratch.context(), size, families);
        return scratch.context();
    }

    /** Keeps the alpha of the smallest box that holds all the ink. */
    private static Coverage trim(byte[] rgba, int width, int height, int penX, int penY) {
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (rgba[4 * (y * width + x) + 3] != 0) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 1);
                    bottom = y + 1;
                }
            }
        }
        if (right == 0) {
            return Coverage.EMPTY;
        }
        byte[] alpha = new byte[(right - left) * (bottom - top)];
        int next = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                alpha[next++] = rgba[4 * (y * width + x) + 3];
            }
        }
        return new Coverage(left - penX, penY - top, right - left, bottom - top, alpha);
    }

    private static String text(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @JSBody(
            params = {"context", "size", "families"},
            script = "context.font = size + 'px ' + families; context.textRendering = 'geometricPrecision';")
    private static native void setFont(CanvasRenderingContext2D context, double size, String families);
}
