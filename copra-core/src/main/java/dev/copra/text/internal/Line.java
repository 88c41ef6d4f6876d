package dev.copra.text.internal;

import org.jspecify.annotations.Nullable;

/** A run of cells that share a baseline. Lengths are before shrinking, and places are after it. */
final class Line {
    int first;

    /** The cell after the line, which may be its line feed. */
    int end;

    /** The first of the spaces that hang over the end, or {@link #end}. */
    int hangsFrom;

    /** An ellipsis or hyphen that follows the cells, and is no part of the text. */
    @Nullable
    Shape mark;

    /** The pen of the mark, and of an empty line. */
    Pen lastPen;

    int level;
    float width;
    float ascent;
    float descent;
    float gap;
    float left;
    float markX;
    float baseline;

    Line(Pen pen) {
        lastPen = pen;
    }

    float markWidth() {
        return mark == null ? 0 : mark.advance * lastPen.size;
    }
}
