package dev.copra.text.internal;

import dev.copra.text.TextOverflow;
import dev.copra.text.internal.Cell.Kind;

/** Wraps a text, and shrinks or cuts what does not fit its box. */
final class LineFitter {
    private static final float MIN_SCALE = 1 / 64f;

    /** Text shrinks this far to keep its words whole. */
    private static final float MIN_SCALE_FOR_WHOLE_WORDS = 0.5f;

    private static final int HALVINGS = 10;
    private static final char ELLIPSIS = '…';

    private final LineWrapper wrapper = new LineWrapper();
    private final StringBuilder piece = new StringBuilder();

    void fit(TextBlock block) {
        TextFormat format = block.format;
        wrapper.reset();
        wrapAt(block, 1);
        if (format.overflow == TextOverflow.SHRINK && !fits(block, true)) {
            shrink(block);
        }
        int shown = Math.min(block.lineCount, format.lineLimit());
        if (format.overflow == TextOverflow.ELLIPSIS) {
            shown = Math.min(shown, linesThatFit(block));
        }
        block.truncated = shown < block.lineCount;
        for (int i = 0; format.overflow == TextOverflow.ELLIPSIS && i < shown; i++) {
            boolean moreFollows = i == shown - 1 && shown < block.lineCount;
            if (moreFollows || block.lines[i].width > format.widthLimit() * LineWrapper.SLACK) {
                cut(block, block.lines[i]);
            }
        }
        block.lineCount = shown;
    }

    /** Returns the height of all the lines, before shrinking. */
    static float heightOf(TextBlock block) {
        float height = 0;
        for (int i = 0; i < block.lineCount; i++) {
            height += stepTo(block, i);
        }
        return Math.max(0, height);
    }

    /** Returns how far the bottom of a line is below that of the one before, or the top. */
    static float stepTo(TextBlock block, int line) {
        float between = line == 0 ? 0 : block.lines[line - 1].gap + block.format.lineSpacing;
        return between + block.lines[line].ascent + block.lines[line].descent;
    }

    private void wrapAt(TextBlock block, float scale) {
        block.scale = scale;
        wrapper.wrap(block, block.format.wraps ? block.format.widthLimit() / scale : Float.POSITIVE_INFINITY);
    }

    private void shrink(TextBlock block) {
        wrapAt(block, MIN_SCALE_FOR_WHOLE_WORDS);
        boolean wholeWords = fits(block, true);
        float fitting = wholeWords ? MIN_SCALE_FOR_WHOLE_WORDS : MIN_SCALE;
        float tooLarge = 1;
        wrapAt(block, 1);
        if (fits(block, wholeWords)) {
            return;
        }
        for (int i = 0; i < HALVINGS; i++) {
            wrapAt(block, (fitting + tooLarge) / 2);
            if (fits(block, wholeWords)) {
                fitting = block.scale;
            } else {
                tooLarge = block.scale;
            }
        }
        wrapAt(block, fitting);
    }

    private boolean fits(TextBlock block, boolean wholeWords) {
        TextFormat format = block.format;
        boolean wrapped = false;
        for (int i = 0; i < block.lineCount; i++) {
            if (block.lines[i].width * block.scale > format.widthLimit() * LineWrapper.SLACK) {
                return false;
            }
            wrapped |= i > 0 && block.lines[i].first == block.lines[i - 1].end;
        }
        // No shrinking removes the lines that line feeds make.
        return !(wholeWords && wrapper.splitAWord())
                && !(wrapped && block.lineCount > format.lineLimit())
                && heightOf(block) * block.scale <= format.heightLimit() * LineWrapper.SLACK;
    }

    private static int linesThatFit(TextBlock block) {
        float room = block.format.heightLimit() * LineWrapper.SLACK - stepTo(block, 0);
        int count = 1;
        for (; count < block.lineCount && stepTo(block, count) <= room; count++) {
            room -= stepTo(block, count);
        }
        return count;
    }

    /** Fills a line from its paragraph, as far as leaves room for the ellipsis. */
    private void cut(TextBlock block, Line line) {
        float limit = block.format.widthLimit() * LineWrapper.SLACK;
        float width = 0;
        int end = line.first;
        for (; end < block.cellCount && block.cells[end].kind != Kind.LINE_END; end++) {
            Cell cell = block.cells[end];
            width += end == line.first ? cell.advance : cell.gap + cell.advance;
            if (width + ellipsisOf(cell.pen).advance * cell.pen.size > limit) {
                break;
            }
        }
        end = LineWrapper.withoutSpaces(block, line.first, end);
        LineWrapper.endAt(block, line, end, ellipsisOf(end > line.first ? block.cells[end - 1].pen : line.lastPen));
        block.truncated = true;
    }

    /** A bitmap font seldom has the ellipsis, and its own full stops suit it better than another font's. */
    private Shape ellipsisOf(Pen pen) {
        piece.setLength(0);
        Shape ellipsis = pen.font.shape(piece.append(ELLIPSIS), false);
        if (pen.font.shape('.') instanceof BitmapShape stop && !stop.typeface.has(ELLIPSIS)) {
            piece.setLength(0);
            return pen.font.shape(piece.append("..."), false);
        }
        return ellipsis;
    }
}
