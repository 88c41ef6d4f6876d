package dev.copra.text.internal;

import dev.copra.math.internal.Growth;
import dev.copra.text.TextDirection;
import dev.copra.text.TextOverflow;
import java.util.Arrays;

/**
 * The layout of the commonest text: simple characters in one style, on one line that fits its box. It is a number for
 * each character where {@link Typesetter} makes an object, and its sums are done in the same order, so that they agree
 * to the last bit.
 */
final class PlainLine {
    float baseline;

    /** Whether the atlas draws every character, and none is from a bitmap font. */
    boolean isVector;

    final PlainPainter painter = new PlainPainter();

    float left;

    /** For each character: where it starts, and the line's width up to its end. */
    private float[] measures = new float[0];

    /** How many characters the last layout measured, and how many of those the next one may take as they are. */
    private int measured;

    private int reusable;

    /** Says that only the text changes before the next layout, and not this many characters at its start. */
    void keepStart(int characters) {
        reusable = isVector ? Math.min(characters, measured) : 0;
    }

    /** Places a text and sizes its box, or returns false if it is not of this kind. */
    boolean layOut(TextBlock block) {
        int from = reusable;
        reusable = 0;
        measured = 0;
        painter.keepAtMost(from);
        TextFormat format = block.format;
        if (block.isRich() || format.direction == TextDirection.RIGHT_TO_LEFT) {
            return false;
        }
        Pen pen = block.basePen;
        float height = pen.ascent() + pen.descent();
        if (format.overflow == TextOverflow.SHRINK && height > format.heightLimit()) {
            return false;
        }
        float width = measure(block.text, from, pen, format);
        if (Float.isNaN(width)) {
            return false;
        }
        block.sizeBox(Math.max(0, width), Math.max(0, height));
        left = (block.width - width) * format.slackOnTheLeft(0);
        baseline = format.topOfText(block.height, Math.max(0, height)) - height + pen.descent();
        return true;
    }

    /** Returns a character's left edge in the text's box. */
    float x(int index) {
        return left + measures[2 * index];
    }

    /** Fills in the offsets and returns the width, or NaN at a character that is not simple or does not fit. */
    private float measure(StringBuilder text, int from, Pen pen, TextFormat format) {
        int length = text.length();
        if (2 * length > measures.length) {
            measures = Arrays.copyOf(measures, Math.max(2 * length, Growth.beyond(measures.length)));
        }
        float limit = format.widthLimit() * LineWrapper.SLACK;
        Shape previous = from == 0 ? null : pen.font.shape(text.charAt(from - 1));
        float width = previous == null ? 0 : measures[2 * from - 1];
        float offset = previous == null ? 0 : measures[2 * from - 2] + previous.advance * pen.size;
        boolean vector = true;
        for (int i = from; i < length; i++) {
            char character = text.charAt(i);
            if (!CellCutter.isSimple(character)) {
                return Float.NaN;
            }
            Shape shape = pen.font.shape(character);
            float gap = previous == null ? 0 : format.letterSpacing + shape.kerningAfter(previous) * pen.size;
            float advance = shape.advance * pen.size;
            width += gap + advance;
            if (width > limit) {
                return Float.NaN;
            }
            offset += gap;
            measures[2 * i] = offset;
            measures[2 * i + 1] = width;
            offset += advance;
            vector &= shape instanceof VectorShape;
            previous = shape;
        }
        isVector = vector;
        measured = length;
        return width;
    }
}
