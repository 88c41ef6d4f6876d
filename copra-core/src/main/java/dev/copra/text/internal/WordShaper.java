package dev.copra.text.internal;

import dev.copra.text.internal.Cell.Kind;
import dev.copra.text.internal.unicode.Trait;
import dev.copra.text.internal.unicode.Unicode;

/** Has the platform shape each word of Arabic, Hebrew or an Indic script as a whole, and shares its width out. */
final class WordShaper {
    /** Keeps the picture of an endless word within a texture. */
    private static final int MAX_CLUSTERS = 24;

    /** Gives a letter the form that it has beside another, where a word is cut by a line's end or a change of style. */
    private static final char JOINER = 0x200D;

    private static final char NON_JOINER = 0x200C;

    private final StringBuilder piece = new StringBuilder();

    void shape(TextBlock block, int from, int until) {
        Cell[] cells = block.cells;
        int first = from;
        while (first < until) {
            int end = first + 1;
            if (cells[first].kind == Kind.JOINED) {
                while (end < until && end - first < MAX_CLUSTERS && belongTogether(cells[first], cells[end])) {
                    end++;
                }
                shapeWord(block, first, end);
            }
            first = end;
        }
    }

    private void shapeWord(TextBlock block, int first, int end) {
        Cell lead = block.cells[first];
        Shape shape = lead.pen.font.shape(spell(block, first, end), lead.isRightToLeft());
        if (!(shape instanceof VectorShape word)) {
            for (int i = first; i < end; i++) {
                CellCutter.set(block.cells[i], Kind.JOINED, lead.pen.font.shape(spell(block, i, i + 1), false));
            }
            return;
        }
        if (word.clusterEnds == null) {
            word.clusterEnds = measureClusters(block, first, end, word);
        }
        float[] ends = word.clusterEnds;
        for (int i = first; i < end; i++) {
            Cell cell = block.cells[i];
            cell.shape = i == (lead.isRightToLeft() ? end - 1 : first) ? word : null;
            cell.advance = (ends[i - first] - (i == first ? 0 : ends[i - first - 1])) * lead.pen.size;
            cell.gap = 0;
        }
        block.widestShape = Math.max(block.widestShape, word.advance * lead.pen.size);
    }

    /** Measures longer and longer beginnings of the word, since a canvas tells nothing of what lies within one. */
    private float[] measureClusters(TextBlock block, int first, int end, VectorShape word) {
        float[] ends = new float[end - first];
        ends[ends.length - 1] = word.advance;
        for (int count = ends.length - 1; count > 0; count--) {
            String beginning = spell(block, first, first + count).toString();
            float width = ((VectorTypeface) word.typeface).advance(beginning, block.cells[first].isRightToLeft());
            // Within a ligature the beginning may be as wide as the whole, and each letter still needs a place.
            ends[count - 1] = width < ends[count] ? width : ends[count] * count / (count + 1);
        }
        return ends;
    }

    private StringBuilder spell(TextBlock block, int first, int end) {
        piece.setLength(0);
        if (joinsPrevious(block, first)) {
            piece.append(JOINER);
        }
        for (int i = first; i < end; i++) {
            CellCutter.appendDrawable(block.text, block.cells[i], piece);
        }
        return joinsPrevious(block, end) ? piece.append(JOINER) : piece;
    }

    private static boolean joinsPrevious(TextBlock block, int cell) {
        if (cell == 0 || cell == block.cellCount || block.cells[cell].kind != Kind.JOINED) {
            return false;
        }
        Cell previous = block.cells[cell - 1];
        return Unicode.is(Trait.JOINS_NEXT, block.codePointOf(previous))
                && Unicode.is(Trait.JOINS_PREVIOUS, block.codePointOf(block.cells[cell]))
                && block.text.charAt(previous.end - 1) != NON_JOINER;
    }

    private static boolean belongTogether(Cell first, Cell other) {
        return other.kind == Kind.JOINED && other.pen == first.pen && other.level == first.level;
    }
}
