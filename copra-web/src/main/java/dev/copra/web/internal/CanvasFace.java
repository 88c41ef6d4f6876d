package dev.copra.web.internal;

import dev.copra.platform.internal.Coverage;
import dev.copra.platform.internal.FontEngine;
import dev.copra.platform.internal.FontEngine.LineMetrics;
import dev.copra.platform.internal.FontFile;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.TextMetrics;

/** One typeface, shaped, measured and drawn by a 2D canvas. */
final class CanvasFace implements FontEngine.Face {
    /** Large enough for a browser's rounding to whole pixels to be lost in it, and below Firefox's limit. */
    private static final float MEASURING_SIZE = 1024;

    /** Keeps a pair from becoming a ligature, and still lets it kern. */
    private static final char ZERO_WIDTH_NON_JOINER = 0x200C;

    /** Antialiasing and hinting may reach this many pixels past the bounds that a canvas reports. */
    private static final int MARGIN = 2;

    private final Scratch scratch;
    private final String families;
    private final boolean askForBold;
    private final @Nullable FontFile file;

    /** {@code families} is a list in CSS's syntax. {@code file} is that of the first, unless it is the system's. */
    CanvasFace(Scratch scratch, String families, boolean askForBold, @Nullable FontFile file) {
        this.scratch = scratch;
        this.families = families;
        this.askForBold = askForBold;
        this.file = file;
    }

    /** A canvas reports no line gap, and takes the other two from different tables on different systems. */
    @Override
    public LineMetrics metrics() {
        if (file != null) {
            return file.metrics();
        }
        TextMetrics box = contextAt(MEASURING_SIZE, false).measureText("x");
        return new LineMetrics(
                (float) box.getFontBoundingBoxAscent() / MEASURING_SIZE,
                (float) box.getFontBoundingBoxDescent() / MEASURING_SIZE,
                0);
    }

    @Override
    public boolean has(int codePoint) {
        return file == null || file.has(codePoint);
    }

    @Override
    public boolean isBold() {
        return file == null ? askForBold : file.isBold();
    }

    @Override
    public float advance(String piece, boolean rightToLeft) {
        return (float)
                (contextAt(MEASURING_SIZE, rightToLeft).measureText(piece).getWidth() / MEASURING_SIZE);
    }

    @Override
    public float kerning(int left, int right) {
        String first = new String(Character.toChars(left));
        String second = new String(Character.toChars(right));
        float apart = advance(first, false) + advance(second, false);
        float kerning = advance(first + ZERO_WIDTH_NON_JOINER + second, false) - apart;
        return Math.abs(kerning) < 0.25f / MEASURING_SIZE ? 0 : kerning;
    }

    @Override
    public Coverage rasterize(String piece, boolean rightToLeft, float size, float outline, float shift) {
        TextMetrics ink = contextAt(size, rightToLeft).measureText(piece);
        double inkWidth = ink.getActualBoundingBoxLeft() + ink.getActualBoundingBoxRight();
        double inkHeight = ink.getActualBoundingBoxAscent() + ink.getActualBoundingBoxDescent();
        double reach = Math.max(inkWidth - ink.getWidth(), inkHeight);
        if (inkWidth <= 0 || inkHeight <= 0 || reach > Coverage.MAX_EMS * size + MARGIN) {
            return Coverage.EMPTY;
        }
        int penX = (int) Math.ceil(ink.getActualBoundingBoxLeft() + outline) + MARGIN;
        int penY = (int) Math.ceil(ink.getActualBoundingBoxAscent() + outline) + MARGIN;
        int width = penX + (int) Math.ceil(ink.getActualBoundingBoxRight() + outline + shift) + MARGIN;
        int height = penY + (int) Math.ceil(ink.getActualBoundingBoxDescent() + outline) + MARGIN;

        scratch.prepare(width, height);
        CanvasRenderingContext2D context = contextAt(size, rightToLeft);
        context.setFillStyle("gray");
        context.fillText(piece, penX + shift, penY);
        if (outline > 0) {
            context.setStrokeStyle("gray");
            context.setLineJoin("round");
            context.setLineWidth(2 * outline);
            context.strokeText(piece, penX + shift, penY);
        }
        return Coverage.ofDrawing(scratch.read(width, height), width, penX, penY);
    }

    private CanvasRenderingContext2D contextAt(float size, boolean rightToLeft) {
        setFont(scratch.context(), askForBold, size, families, rightToLeft);
        return scratch.context();
    }

    @JSBody(
            params = {"context", "bold", "size", "families", "rightToLeft"},
            script = "context.font = (bold ? 'bold ' : '') + size + 'px ' + families;"
                    + " context.textRendering = 'geometricPrecision';"
                    + " context.direction = rightToLeft ? 'rtl' : 'ltr'; context.textAlign = 'left';")
    private static native void setFont(
            CanvasRenderingContext2D context, boolean bold, double size, String families, boolean rightToLeft);
}
