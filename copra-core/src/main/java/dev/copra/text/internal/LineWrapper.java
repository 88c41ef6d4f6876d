package dev.copra.text.internal;

import dev.copra.text.TextDirection;
import dev.copra.text.internal.Cell.Kind;
import dev.copra.text.internal.unicode.LineBreaks;
import org.jspecify.annotations.Nullable;

/** Fills lines with cells, each with as many as fit. It may be run on one text many times, at different widths. */
final class LineWrapper {
    /** So that text fits in a box of its own measured width, whatever the rounding. */
    static final float SLACK = 1.00001f;

    private final LineBreaks breaks = new LineBreaks();
    private boolean breaksMarked;
    private boolean splitAWord;

    /** Forgets the last text. */
    void reset() {
        breaksMarked = false;
    }

    /** Tells whether the last run had to end a line where Unicode's rules allow no break. */
    boolean splitAWord() {
        return splitAWord;
    }

    void wrap(TextBlock block, float limit) {
        block.lineCount = 0;
        splitAWord = false;
        int first = 0;
        while (first <= block.cellCount) {
            Line line = block.addLine();
            boolean wrapped = fill(block, line, first, limit * SLACK);
            measureHeight(block, line);
            first = wrapped ? line.end : line.end + 1;
        }
    }

    static float widthOf(TextBlock block, int first, int end) {
        float width = first < end ? block.cells[first].advance : 0;
        for (int i = first + 1; i < end; i++) {
            width += block.cells[i].gap + block.cells[i].advance;
        }
        return width;
    }

    static int withoutSpaces(TextBlock block, int first, int end) {
        int kept = end;
        while (kept > first && block.cells[kept - 1].kind == Kind.SPACE) {
            kept--;
        }
        return kept;
    }

    /** Returns whether the line was wrapped, rather than ended by a line feed or the end of the text. */
    private boolean fill(TextBlock block, Line line, int first, float limit) {
        line.first = first;
        line.mark = null;
        float width = 0;
        int end = first;
        for (; end < block.cellCount && block.cells[end].kind != Kind.LINE_END; end++) {
            Cell cell = block.cells[end];
            width += end == first ? cell.advance : cell.gap + cell.advance;
            if (width > limit && end > first && cell.kind != Kind.SPACE && cell.advance > 0) {
                wrapBefore(block, line, end, limit);
                return true;
            }
        }
        line.end = end;
        line.hangsFrom = width > limit ? withoutSpaces(block, first, end) : end;
        line.width = width > limit ? widthOf(block, first, line.hangsFrom) : width;
        return false;
    }

    private void wrapBefore(TextBlock block, Line line, int overflowing, float limit) {
        markBreaks(block);
        for (int end = overflowing; end > line.first; end--) {
            if (block.cells[end].mayStartLine) {
                Cell last = block.cells[end - 1];
                endAt(block, line, end, last.kind == Kind.SOFT_HYPHEN ? last.pen.font.shape('-') : null);
                if (line.mark == null || line.width <= limit) {
                    return;
                }
            }
        }
        splitAWord = true;
        int end = overflowing;
        while (end > line.first && !isLesserEvil(block, end)) {
            end--;
        }
        endAt(block, line, end > line.first ? end : overflowing, null);
    }

    private static boolean isLesserEvil(TextBlock block, int end) {
        return LineBreaks.isLesserEvil(block.codePointOf(block.cells[end - 1]), block.codePointOf(block.cells[end]));
    }

    static void endAt(TextBlock block, Line line, int end, @Nullable Shape mark) {
        line.end = end;
        line.hangsFrom = withoutSpaces(block, line.first, end);
        line.mark = mark;
        line.lastPen = end > line.first ? block.cells[end - 1].pen : line.lastPen;
        line.width = widthOf(block, line.first, line.hangsFrom) + line.markWidth();
    }

    private void markBreaks(TextBlock block) {
        if (breaksMarked) {
            return;
        }
        breaksMarked = true;
        breaks.reset(block.text, 0, block.text.length());
        int next = breaks.next();
        for (int i = 0; i < block.cellCount; i++) {
            Cell cell = block.cells[i];
            while (next < cell.start) {
                next = breaks.next();
            }
            cell.mayStartLine = next == cell.start;
        }
    }

    private static void measureHeight(TextBlock block, Line line) {
        // An empty line goes by its line feed, and the last by the one before it.
        int lead = Math.min(line.first, block.cellCount - 1);
        Pen pen = lead < 0 ? block.basePen : block.cells[lead].pen;
        boolean reversed = block.format.direction == TextDirection.RIGHT_TO_LEFT;
        line.level = lead >= 0 ? block.cells[lead].paragraphLevel : reversed ? 1 : 0;
        line.ascent = pen.ascent();
        line.descent = pen.descent();
        line.gap = pen.font.metrics.lineGap() * pen.size;
        for (int i = line.first + 1; block.pens.length > 1 && i < line.end; i++) {
            pen = block.cells[i].pen;
            line.ascent = Math.max(line.ascent, pen.ascent());
            line.descent = Math.max(line.descent, pen.descent());
            line.gap = Math.max(line.gap, pen.font.metrics.lineGap() * pen.size);
        }
        line.lastPen = pen;
    }
}
