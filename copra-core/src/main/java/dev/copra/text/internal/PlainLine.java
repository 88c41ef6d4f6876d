package dev.copra.text.internal;

import dev.copra.math.internal.Growth;
import dev.copra.text.TextDirection;
import dev.copra.text.TextOverflow;

/**
 * The layout of the commonest text: simple characters in one style, on one line that fits its box. It is a number for
 * each character where {@link Typesetter} makes an object, and its sums are done in the same order, so that they agree
 * to the last bit.
 */
final class PlainLine {
    float baseline;

    /** Whether the atlas draws every character, and none is from a bitmap font. */
    boolean isVector;

    private float left;

    /** How far each character is from the first. */
    private float[] offsets = new float[0];

    /** Places a text and sizes its box, or returns false if it is not of this kind. */
    boolean layOut(TextBlock block) {
        TextFormat format = block.format;
        if (block.isRich() || format.direction == TextDirection.RIGHT_TO_LEFT) {
            return false;
        }
        Pen pen = block.basePen;
        float height = pen.ascent() + pen.descent();
        if (format.overflow == TextOverflow.SHRINK && height > format.heightLimit()) {
            return false;
        }
        float width = measure(block.text, pen, format);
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
        return left + offsets[index];
    }

    /** Fills in the offsets and returns the width, or NaN at a character that is not simple or does not fit. */
    private float measure(StringBuilder text, Pen pen, TextFormat format) {
        int length = text.length();
        if (length > offsets.length) {
            offsets = new float[Math.max(length, Growth.beyond(offsets.length))];
        }
        float limit = format.widthLimit() * LineWrapper.SLACK;
        float width = 0;
        float offset = 0;
        boolean vector = true;
        Shape previous = null;
        for (int i = 0; i < length; i++) {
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
            offsets[i] = offset;
            offset += advance;
            vector &= shape instanceof VectorShape;
            previous = shape;
        }
        isVector = vector;
        return width;
    }
}
