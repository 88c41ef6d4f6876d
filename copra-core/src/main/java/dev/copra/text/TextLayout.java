package dev.copra.text;

import dev.copra.math.Rect;
import dev.copra.text.internal.Layout;
import java.util.List;

/**
 * Where the lines and characters of a label are, in the label's own space. It follows the label's changes.
 *
 * <p>An index is a place between two {@code char}s of the text, from 0 to its length; one inside a grapheme cluster
 * counts as that cluster's start. Lines are numbered from the top, and there is always at least one. An index or line
 * out of range throws {@link IndexOutOfBoundsException}.
 */
public sealed interface TextLayout permits Layout {
    int lineCount();

    int lineStart(int line);

    /** Returns the index after a line: before its line feed, or where it was wrapped or cut. */
    int lineEnd(int line);

    /** Returns the box around a line, without the spaces at which it was wrapped. */
    Rect lineBounds(int line);

    /** Returns the y on which a line's letters stand. */
    float baseline(int line);

    /** Tells whether a line's paragraph runs from right to left. */
    boolean isRightToLeft(int line);

    /** Returns the line of an index. Where a line was wrapped, that is the later of the two. */
    int lineOf(int index);

    /** Returns the line nearest to a height. */
    int lineAt(float y);

    /** Returns where a caret stands: a rectangle of no width, as high as its line. */
    default Rect caret(int index) {
        return caret(index, lineOf(index));
    }

    /**
     * Returns where a caret stands on a given line, or that line's nearer end. Use it to keep a caret at the end of a
     * wrapped line, whose index also starts the next.
     */
    Rect caret(int index, int line);

    /** Returns the index whose caret is nearest to a point. */
    default int indexAt(float x, float y) {
        return indexOnLine(lineAt(y), x);
    }

    /** Returns the index from {@link #lineStart} to {@link #lineEnd} whose caret on that line is nearest to {@code x}. */
    int indexOnLine(int line, float x);

    /**
     * Returns the index whose caret is the next to the left or right on the screen, as an arrow key moves it. At the
     * edge of a line it goes on to the neighbouring line, and at the end of the text it stays.
     */
    int indexBeside(int index, boolean toTheRight);

    /**
     * Returns the rectangles that cover the text between two indices, in either order. A line with both directions may
     * have several.
     */
    List<Rect> selection(int from, int to);

    /** Tells whether part of the text is left out, for lack of room or lines. */
    boolean isTruncated();

    /** Returns the factor by which {@link TextOverflow#SHRINK} has scaled the text, or 1. */
    float shrinkage();
}
