package dev.copra.text.internal;

import dev.copra.text.TextAlignment;
import dev.copra.text.TextDirection;
import dev.copra.text.TextOverflow;
import dev.copra.text.VerticalAlignment;

/** How a text is fitted into its box. A width, height or count of 0 sets no limit. */
public final class TextFormat {
    public float width;
    public float height;
    public float maxLineWidth;
    public int maxLines;
    public boolean wraps = true;
    public float lineSpacing;
    public float letterSpacing;
    public TextAlignment alignment = TextAlignment.CENTER;
    public VerticalAlignment verticalAlignment = VerticalAlignment.TOP;
    public TextDirection direction = TextDirection.AUTO;
    public TextOverflow overflow = TextOverflow.VISIBLE;

    float widthLimit() {
        return Math.min(limit(width), limit(maxLineWidth));
    }

    float heightLimit() {
        return limit(height);
    }

    int lineLimit() {
        return maxLines == 0 ? Integer.MAX_VALUE : maxLines;
    }

    /** Returns the height at which the first line starts, within a box. */
    float topOfText(float boxHeight, float textHeight) {
        return switch (verticalAlignment) {
            case TOP -> boxHeight;
            case CENTER -> (boxHeight + textHeight) / 2;
            case BOTTOM -> textHeight;
        };
    }

    /** Returns the share of the unused width that lies left of a line. A right-to-left line has level 1. */
    float slackOnTheLeft(int level) {
        return switch (alignment) {
            case LEFT -> 0;
            case CENTER -> 0.5f;
            case RIGHT -> 1;
            case START -> level;
            case END -> 1 - level;
        };
    }

    private static float limit(float length) {
        return length == 0 ? Float.POSITIVE_INFINITY : length;
    }
}
