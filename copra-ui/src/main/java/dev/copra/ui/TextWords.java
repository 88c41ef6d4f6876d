package dev.copra.ui;

import dev.copra.text.TextBoundaries;

/** The steps that a caret takes by words, which pass over spaces. */
final class TextWords {
    private TextWords() {}

    static int endOfNext(String text, int index) {
        int end = index;
        while (end < text.length() && Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return TextBoundaries.nextWordBoundary(text, end);
    }

    static int startOfPrevious(String text, int index) {
        int start = index;
        while (start > 0 && Character.isWhitespace(text.charAt(start - 1))) {
            start--;
        }
        return TextBoundaries.previousWordBoundary(text, start);
    }

    /** Returns the start of the word at a caret. At the end of a word, before a space, that is the word before. */
    static int startAt(String text, int index) {
        boolean beforeSpace = index == text.length() || Character.isWhitespace(text.charAt(index));
        return TextBoundaries.previousWordBoundary(
                text, beforeSpace ? index : TextBoundaries.nextGrapheme(text, index));
    }
}
