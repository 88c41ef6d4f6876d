package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.QuadSink;
import dev.copra.math.Color;
import org.jspecify.annotations.Nullable;

/** Turns one text into quads on a grid of screen pixels, and tells the atlas what they show. */
public final class TextPainter {
    /** The most pixels that one shape may span, so that it fits in any GPU's texture with its outline. */
    private static final float MAX_SHAPE_PIXELS = 1500;

    private static final float BAR_THICKNESS = 1 / 16f;
    private static final float UNDERLINE_HEIGHT = -0.16f;
    private static final float STRIKETHROUGH_HEIGHT = 0.26f;

    private final TextBlock block;
    private final GlyphAtlas atlas;
    private final ShownGlyphs shown;
    private @Nullable Glyph flattened;

    // The picture that is being painted. Whole numbers are pixels from the grid's corner.
    private QuadSink out = (frame, x, y, width, height, color) -> {};
    private @Nullable Flattener flattener;
    private float pixelsPerUnit;
    private float unitsPerPixel;
    private float gridX;
    private float gridY;

    // The layer and the pen within it.
    private Layer layer = Layer.LETTERS;
    private @Nullable Pen pen;
    private Color color = Color.CLEAR;
    private Color pictureColor = Color.CLEAR;
    private float pixelsPerEm;
    private float outlinePixels;
    private int strike;
    private int shiftX;
    private int shiftY;

    /** {@code repaint} is run when the atlas needs the text to be painted again before the frame is drawn. */
    public TextPainter(TextBlock block, Runnable repaint) {
        this.block = block;
        atlas = block.store.atlas;
        shown = new ShownGlyphs(block, () -> {
            // The glyphs have moved in the atlas.
            block.plainLine.painter.keepAtMost(0);
            repaint.run();
        });
    }

    /** Tells whether any letter has an outline or a shadow behind it. */
    public boolean hasLayers() {
        if (!block.isRich()) {
            return block.basePen.hasLayers();
        }
        for (Pen each : block.pens) {
            if (each.hasLayers()) {
                return true;
            }
        }
        return false;
    }

    /**
     * Paints the text, giving up the last picture's quads.
     *
     * @param cornerX a point that is expected to fall on the corner of a screen pixel
     * @param faded whether the quads will be drawn with less than full opacity
     */
    public void paint(QuadSink sink, float screenPixelsPerUnit, float cornerX, float cornerY, boolean faded) {
        atlas.enlist(shown);
        shown.clear();
        if (block.isPlain && block.plainLine.painter.paint(block, shown, sink, screenPixelsPerUnit, cornerX, cornerY)) {
            return;
        }
        block.plainLine.painter.keepAtMost(0);
        out = sink;
        gridX = cornerX;
        gridY = cornerY;
        pixelsPerUnit = Math.min(screenPixelsPerUnit, mostPixelsPerUnit());
        unitsPerPixel = 1 / pixelsPerUnit;
        if (!hasLayers()) {
            paintLayer(Layer.LETTERS, true);
        } else if (!((faded || hasTranslucentLayers()) && paintFlattened())) {
            paintLayers(true);
        }
    }

    /** Lets the atlas reuse what the last picture showed, whose quads must not be drawn again. */
    public void release() {
        atlas.dismiss(shown);
        shown.clear();
        flattened = null;
    }

    private float mostPixelsPerUnit() {
        float most = MAX_SHAPE_PIXELS / block.widestShape;
        for (Pen each : block.pens) {
            most = Math.min(most, each.mostPixelsPerUnit());
        }
        return most / block.scale;
    }

    private boolean hasTranslucentLayers() {
        for (Pen each : block.pens) {
            if (each.color.alpha() < 255 || (each.outlineWidth > 0 && each.outlineColor.alpha() < 255)) {
                return true;
            }
        }
        return false;
    }

    /** Returns false, with no quad added, if the text is empty or too large to be one picture. */
    private boolean paintFlattened() {
        Flattener strokes = block.store.flattener;
        strokes.clear();
        flattener = strokes;
        try {
            paintLayers(true);
        } finally {
            flattener = null;
        }
        if (!strokes.canPaint()) {
            return false;
        }
        Glyph picture = strokes.paint(atlas, flattened, shown);
        flattened = picture;
        shown.clear();
        shown.add(picture);
        SpriteFrame frame = picture.phases[0].frame();
        addQuad(frame, strokes.left(), strokes.top() - frame.height(), frame.width(), frame.height(), Color.WHITE);
        paintLayers(false);
        return true;
    }

    private void paintLayers(boolean withGlyphs) {
        paintLayer(Layer.SHADOW, withGlyphs);
        paintLayer(Layer.OUTLINE, withGlyphs);
        paintLayer(Layer.LETTERS, withGlyphs);
    }

    /** Without glyphs, this paints what cannot be flattened: pictures, and the letters of bitmap fonts. */
    private void paintLayer(Layer next, boolean withGlyphs) {
        layer = next;
        pen = null;
        if (block.isPlain) {
            paintPlainLine(withGlyphs);
            return;
        }
        for (int i = 0; i < block.lineCount; i++) {
            Line line = block.lines[i];
            int baseline = Math.round((line.baseline - gridY) * pixelsPerUnit);
            for (int index = line.first; index < line.hangsFrom; index++) {
                Cell cell = block.cells[index];
                if (take(cell.pen)) {
                    paintShape(cell.shape, cell.x, baseline, withGlyphs);
                    if (cell.kind == Cell.Kind.PICTURE) {
                        paintPicture(cell, baseline);
                    } else if (withGlyphs && (cell.pen.underline || cell.pen.strikethrough)) {
                        paintBars(line, index, baseline);
                    }
                }
            }
            if (line.mark != null && take(line.lastPen)) {
                paintShape(line.mark, line.markX, baseline, withGlyphs);
            }
        }
    }

    private void paintPlainLine(boolean withGlyphs) {
        if (take(block.basePen)) {
            PlainLine line = block.plainLine;
            StringBuilder text = block.text;
            LoadedFont font = block.basePen.font;
            int baseline = Math.round((line.baseline - gridY) * pixelsPerUnit);
            for (int i = 0; i < text.length(); i++) {
                paintShape(font.shape(text.charAt(i)), line.x(i), baseline, withGlyphs);
            }
        }
    }

    /** Changes to a pen, and tells whether it leaves anything in this layer. */
    private boolean take(Pen next) {
        if (next != pen) {
            pen = next;
            float scale = block.scale * pixelsPerUnit;
            boolean shadow = layer == Layer.SHADOW;
            color = shadow ? next.shadowColor : layer == Layer.OUTLINE ? next.outlineColor : next.color;
            pictureColor = shadow ? color : next.whiteOfSameAlpha();
            pixelsPerEm = next.size * scale;
            outlinePixels = layer == Layer.LETTERS ? 0 : next.outlineWidth * scale;
            strike = Strike.of(pixelsPerEm, outlinePixels);
            // Whole pixels, so that each glyph of a shadow is the same distance from its own.
            shiftX = shadow ? Math.round(next.shadowX * scale) : 0;
            shiftY = shadow ? Math.round(next.shadowY * scale) : 0;
        }
        return layer == Layer.LETTERS || (layer == Layer.SHADOW ? next.hasShadow() : next.outlineWidth > 0);
    }

    private void paintShape(@Nullable Shape shape, float x, int baseline, boolean withGlyphs) {
        float pixel = (x - gridX) * pixelsPerUnit;
        if (shape instanceof VectorShape vector && withGlyphs) {
            paintGlyph(vector, pixel, baseline + shiftY);
        } else if (shape instanceof BitmapShape bitmap && layer != Layer.OUTLINE && flattener == null) {
            for (int i = 0; i < bitmap.parts.size(); i++) {
                BitmapShape.Part part = bitmap.parts.get(i);
                addQuad(
                        part.frame(),
                        Math.round(pixel) + shiftX + part.x() * pixelsPerEm,
                        baseline + shiftY + part.y() * pixelsPerEm,
                        part.width() * pixelsPerEm,
                        part.height() * pixelsPerEm,
                        color);
            }
        }
    }

    private void paintGlyph(VectorShape shape, float x, int baseline) {
        if (!shown.hasRoom()) {
            return;
        }
        Glyph glyph = atlas.glyph(shape, outlinePixels > 0 ? Strike.of(pixelsPerEm, 0) : strike, shown);
        if (glyph.colored && layer == Layer.OUTLINE) {
            return;
        }
        if (outlinePixels > 0 && !glyph.colored) {
            glyph = atlas.glyph(shape, strike, shown);
        }
        if (glyph.isBlank()) {
            return;
        }
        int pixel = glyph.pixelAt(x);
        Glyph.Picture picture = glyph.pictureAt(x, pixel);
        SpriteFrame frame = picture.frame();
        int left = pixel + shiftX + picture.left();
        Color tint = glyph.colored ? pictureColor : color;
        if (flattener != null) {
            flattener.add(glyph.page, frame, left, baseline + picture.bottom(), tint);
        } else {
            addQuad(frame, left, baseline + picture.bottom(), frame.width(), frame.height(), tint);
        }
    }

    private void paintPicture(Cell cell, int baseline) {
        Pen own = cell.pen;
        if (own.picture != null && layer != Layer.OUTLINE && flattener == null) {
            float scale = block.scale * pixelsPerUnit;
            addQuad(
                    own.picture,
                    Math.round((cell.x - gridX) * pixelsPerUnit) + shiftX,
                    baseline + shiftY + Math.round((own.middle() - own.pictureHeight / 2) * scale),
                    own.pictureWidth * scale,
                    own.pictureHeight * scale,
                    pictureColor);
        }
    }

    /** Paints one bar for a whole run of cells, when it is given the run's first. */
    private void paintBars(Line line, int index, int baseline) {
        Cell first = block.cells[index];
        if (index > line.first && sameRun(block.cells[index - 1], first)) {
            return;
        }
        int end = index + 1;
        while (end < line.hangsFrom && sameRun(first, block.cells[end])) {
            end++;
        }
        Cell leftmost = first.isRightToLeft() ? block.cells[end - 1] : first;
        Cell rightmost = first.isRightToLeft() ? first : block.cells[end - 1];
        int left = Math.round((leftmost.x - gridX) * pixelsPerUnit);
        int right = Math.round((rightmost.x + rightmost.advance * block.scale - gridX) * pixelsPerUnit);
        if (first.pen.underline) {
            paintBar(left, right, baseline + Math.round(UNDERLINE_HEIGHT * pixelsPerEm));
        }
        if (first.pen.strikethrough) {
            paintBar(left, right, baseline + Math.round(STRIKETHROUGH_HEIGHT * pixelsPerEm));
        }
    }

    private void paintBar(int left, int right, int bottom) {
        int grown = Math.round(outlinePixels);
        int x = left + shiftX - grown;
        int y = bottom + shiftY - grown;
        int width = Math.max(0, right - left) + 2 * grown;
        int height = Math.max(1, Math.round(BAR_THICKNESS * pixelsPerEm)) + 2 * grown;
        if (flattener != null) {
            flattener.addBar(x, y, width, height, color);
        } else {
            addQuad(atlas.white(), x, y, width, height, color);
        }
    }

    private void addQuad(SpriteFrame frame, float x, float y, float width, float height, Color tint) {
        float unit = unitsPerPixel;
        out.add(frame, gridX + x * unit, gridY + y * unit, width * unit, height * unit, tint);
    }

    private static boolean sameRun(Cell one, Cell other) {
        return one.pen == other.pen && one.level == other.level;
    }

    private enum Layer {
        SHADOW,
        OUTLINE,
        LETTERS
    }
}
