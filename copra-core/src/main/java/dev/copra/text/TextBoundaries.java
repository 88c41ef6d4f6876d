package dev.copra.text;

import dev.copra.text.internal.unicode.Graphemes;
import dev.copra.text.internal.unicode.Words;

/**
 * Finds the characters and words that a reader sees, by Unicode's rules and alike on every platform. A grapheme is what
 * one press of an arrow key passes: a letter with its accents, a flag, or a whole family emoji. An index is a place
 * between two {@code char}s, and one outside the text throws {@link IndexOutOfBoundsException}.
 */
public final class TextBoundaries {
    private TextBoundaries() {}

    /** Returns the first boundary between graphemes after an index, or the text's length. */
    public static int nextGrapheme(CharSequence text, int index) {
        return isEnd(text, index) ? index : Graphemes.end(text, Graphemes.start(text, index), text.length());
    }

    /** Returns the last boundary between graphemes before an index, or 0. */
    public static int previousGrapheme(CharSequence text, int index) {
        return isStart(text, index) ? 0 : Graphemes.start(text, index - 1);
    }

    public static boolean isGraphemeBoundary(CharSequence text, int index) {
        return isEnd(text, index) || Graphemes.start(text, index) == index;
    }

    public static int graphemeCount(CharSequence text) {
        int count = 0;
        for (int index = 0; index < text.length(); index = Graphemes.end(text, index, text.length())) {
            count++;
        }
        return count;
    }

    /**
     * Returns the first word boundary after an index, or the text's length. A run of spaces and each punctuation mark
     * lie between boundaries too, and so does each Chinese character.
     */
    public static int nextWordBoundary(CharSequence text, int index) {
        int next = nextGrapheme(text, index);
        while (!Words.isBoundary(text, next)) {
            next = Graphemes.end(text, next, text.length());
        }
        return next;
    }

    /** Returns the last word boundary before an index, or 0. */
    public static int previousWordBoundary(CharSequence text, int index) {
        int previous = previousGrapheme(text, index);
        while (!Words.isBoundary(text, previous)) {
            previous = Graphemes.start(text, previous - 1);
        }
        return previous;
    }

    private static boolean isStart(CharSequence text, int index) {
        return checked(text, index) == 0;
    }

    private static boolean isEnd(CharSequence text, int index) {
        return checked(text, index) == text.length();
    }

    private static int checked(CharSequence text, int index) {
        if (index < 0 || index > text.length()) {
            throw new IndexOutOfBoundsException(
                    "The index must be from 0 to " + text.length() + ", but is " + index + ".");
        }
        return index;
    }
}
