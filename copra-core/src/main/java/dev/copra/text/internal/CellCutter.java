package dev.copra.text.internal;

import dev.copra.text.TextDirection;
import dev.copra.text.internal.Cell.Kind;
import dev.copra.text.internal.unicode.BidiLevels;
import dev.copra.text.internal.unicode.Graphemes;
import dev.copra.text.internal.unicode.Trait;
import dev.copra.text.internal.unicode.Unicode;

/** Cuts a text into cells, and measures and kerns those that stand by themselves. */
final class CellCutter {
    private static final int SPACES_PER_TAB = 4;
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final char SOFT_HYPHEN = 0xAD;
    private static final char REPLACEMENT = 0xFFFD;

    /** No real cluster is longer. One with a tower of marks would otherwise need a picture of any size. */
    private static final int MAX_DRAWN_CHARS = 32;

    private final StringBuilder piece = new StringBuilder();

    void cut(TextBlock block) {
        block.reserveCells();
        block.hasWords = false;
        block.hasDirections = block.format.direction == TextDirection.RIGHT_TO_LEFT;
        block.widestShape = 0;
        StringBuilder text = block.text;
        int length = text.length();
        int count = 0;
        int stretch = 0;
        Shape previous = null;
        for (int index = 0; index < length; count++) {
            while (index >= block.pens[stretch].end) {
                stretch++;
                previous = null;
            }
            Cell cell = block.cells[count];
            cell.pen = block.pens[stretch];
            cell.start = index;
            index = Graphemes.end(text, index, length);
            cell.end = index;
            cell.level = 0;
            cell.paragraphLevel = 0;
            cell.gap = block.format.letterSpacing;
            char first = text.charAt(cell.start);
            if (index == cell.start + 1 && isSimple(first)) {
                set(cell, first == ' ' ? Kind.SPACE : Kind.ORDINARY, cell.pen.font.shape(first));
            } else {
                measure(block, cell);
            }
            if (cell.kind != Kind.INVISIBLE && cell.kind != Kind.SOFT_HYPHEN) {
                Shape shape = cell.shape;
                if (previous != null && shape != null) {
                    cell.gap += shape.kerningAfter(previous) * cell.pen.size;
                }
                previous = shape;
            }
        }
        block.cellCount = count;
    }

    /** Copies a cell's characters, leaving out what a platform could not draw. */
    static void appendDrawable(StringBuilder text, Cell cell, StringBuilder piece) {
        int end = Math.min(cell.end, cell.start + MAX_DRAWN_CHARS);
        for (int index = cell.start; index < end; ) {
            int codePoint = Character.codePointAt(text, index);
            boolean broken = codePoint <= Character.MAX_VALUE && Character.isSurrogate((char) codePoint);
            // Char by char, since appending a supplementary code point allocates.
            piece.append(broken ? REPLACEMENT : text.charAt(index));
            index++;
            if (codePoint > Character.MAX_VALUE) {
                piece.append(text.charAt(index++));
            }
        }
    }

    static void set(Cell cell, Kind kind, Shape shape) {
        cell.kind = kind;
        cell.shape = shape;
        cell.advance = shape.advance * cell.pen.size;
    }

    private void measure(TextBlock block, Cell cell) {
        int first = block.codePointOf(cell);
        cell.shape = null;
        cell.advance = 0;
        if (Unicode.endsLine(first)) {
            cell.kind = Kind.LINE_END;
            return;
        }
        block.hasDirections |= BidiLevels.mayReverse(first);
        if (first == StyledTextBuilder.PICTURE && cell.pen.picture != null) {
            cell.kind = Kind.PICTURE;
            cell.advance = cell.pen.pictureWidth;
        } else if (first == '\t') {
            cell.kind = Kind.SPACE;
            cell.advance = SPACES_PER_TAB * cell.pen.font.shape(' ').advance * cell.pen.size;
        } else if (first == NO_BREAK_SPACE && cell.end == cell.start + 1) {
            // Bitmap fonts seldom have one.
            set(cell, Kind.ORDINARY, cell.pen.font.shape(' '));
        } else if (Unicode.is(Trait.INVISIBLE, first)) {
            cell.kind = first == SOFT_HYPHEN ? Kind.SOFT_HYPHEN : Kind.INVISIBLE;
            cell.gap = 0;
        } else if (Unicode.is(Trait.SHAPED, first)) {
            cell.kind = Kind.JOINED;
            block.hasWords = true;
        } else {
            piece.setLength(0);
            appendDrawable(block.text, cell, piece);
            set(cell, isWideSpace(first) ? Kind.SPACE : Kind.ORDINARY, cell.pen.font.shape(piece, false));
            block.widestShape = Math.max(block.widestShape, cell.advance);
        }
    }

    /** Tells whether a character is a visible cluster or a plain space by itself, and runs from left to right. */
    static boolean isSimple(char character) {
        return character < 0x7F
                ? character >= ' '
                : character > NO_BREAK_SPACE && character < LoadedFont.SIMPLE_CHARACTERS && character != SOFT_HYPHEN;
    }

    /** The ideographic space, and those of set widths but for the figure space, which does not break. */
    private static boolean isWideSpace(int codePoint) {
        return codePoint == 0x3000 || (codePoint >= 0x2000 && codePoint <= 0x200A && codePoint != 0x2007);
    }
}
