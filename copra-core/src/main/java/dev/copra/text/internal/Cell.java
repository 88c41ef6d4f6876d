package dev.copra.text.internal;

import org.jspecify.annotations.Nullable;

/** One grapheme cluster of a text that is laid out. Cells are reused from one text to the next. */
final class Cell {
    int start;
    int end;
    Kind kind = Kind.INVISIBLE;
    Pen pen;

    /** What to draw from its left edge. A word's shape is with its leftmost cell, and the others have none. */
    @Nullable
    Shape shape;

    /** In design units, before any shrinking. */
    float advance;

    /** The kerning and letter spacing between it and the cell before, unless a line starts here. */
    float gap;

    /** Odd if it runs from right to left. */
    byte level;

    byte paragraphLevel;
    boolean mayStartLine;

    /** The left edge in the text's box, after shrinking. */
    float x;

    Cell(Pen pen) {
        this.pen = pen;
    }

    boolean isRightToLeft() {
        return (level & 1) != 0;
    }

    enum Kind {
        ORDINARY,
        /** Part of a word that is shaped as a whole. */
        JOINED,
        /** It may hang over the end of a wrapped line. */
        SPACE,
        SOFT_HYPHEN,
        INVISIBLE,
        PICTURE,
        LINE_END
    }
}
