package dev.copra.ui;

import dev.copra.input.TextValue;
import dev.copra.text.TextBoundaries;

/** What a text may hold. Whatever made an edit, only the part that it added is cut down to fit. */
final class TextRules {
    /** Bounds the work of a huge paste, allowing for the longest graphemes in real use. */
    private static final int CHARS_PER_GRAPHEME = 16;

    final boolean multiline;
    int maxLength = 10_000;
    TextFilter filter = TextFilter.ANY;

    TextRules(boolean multiline) {
        this.multiline = multiline;
    }

    /** Returns as much of an edit as is allowed, with no composition. If none of it is, that is the value before. */
    TextValue apply(TextValue before, TextValue edited) {
        String old = before.text();
        String text = edited.text();
        // The caret ends an insertion, which settles where it was among equal characters.
        int tail = 0;
        int longestTail = Math.min(old.length(), text.length() - edited.selectionTo());
        while (tail < longestTail && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
            tail++;
        }
        int from = 0;
        while (from < Math.min(old.length(), text.length()) - tail && old.charAt(from) == text.charAt(from)) {
            from++;
        }
        from -= splitsPair(text, from) ? 1 : 0;
        int to = text.length() - tail + (splitsPair(text, text.length() - tail) ? 1 : 0);

        String added = text.substring(from, to);
        String allowed = allowed(text.substring(0, from), added, text.substring(to));
        if (allowed.equals(added)) {
            return edited.select(edited.anchor(), edited.caret());
        }
        return allowed.isEmpty() && from <= before.selectionFrom() ? before : edited.replace(from, to, allowed);
    }

    /** Makes every line break a line feed, or a space in a single line, and drops control characters and half pairs. */
    String clean(String text) {
        StringBuilder clean = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int next = text.codePointAt(i);
            if (next == '\n' || next == '\r' || next == 0x2028 || next == 0x2029) {
                if (!text.startsWith("\r\n", i)) {
                    clean.append(multiline ? '\n' : ' ');
                }
            } else if (next == '\t') {
                clean.append(' ');
            } else if (!Character.isISOControl(next) && (next < 0xD800 || next > 0xDFFF)) {
                clean.appendCodePoint(next);
            }
        }
        return clean.toString();
    }

    private String allowed(String head, String added, String tail) {
        int end = (int) Math.min(added.length(), (maxLength + 16L) * CHARS_PER_GRAPHEME);
        // A line that was copied whole ends in a break, which nobody wants as a space after a name or a password.
        while (!multiline && end > 0 && (added.charAt(end - 1) == '\n' || added.charAt(end - 1) == '\r')) {
            end--;
        }
        String piece = clean(added.substring(0, end));
        if (!filter.accepts(head + piece + tail)) {
            piece = filtered(head, piece, tail);
        }
        int over = TextBoundaries.graphemeCount(head + piece + tail) - maxLength;
        if (over <= 0) {
            return piece;
        }
        int kept = 0;
        for (int room = TextBoundaries.graphemeCount(piece) - over; room > 0; room--) {
            kept = TextBoundaries.nextGrapheme(piece, kept);
        }
        return piece.substring(0, kept);
    }

    private String filtered(String head, String piece, String tail) {
        StringBuilder kept = new StringBuilder();
        for (int from = 0, count = 0; from < piece.length() && count < maxLength; ) {
            int to = TextBoundaries.nextGrapheme(piece, from);
            if (filter.accepts(head + kept + piece.substring(from, to) + tail)) {
                kept.append(piece, from, to);
                count++;
            }
            from = to;
        }
        return kept.toString();
    }

    private static boolean splitsPair(String text, int index) {
        return index > 0
                && index < text.length()
                && Character.isSurrogatePair(text.charAt(index - 1), text.charAt(index));
    }
}
