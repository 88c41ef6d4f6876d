package dev.copra.text.internal.unicode;

import static dev.copra.text.internal.unicode.WordClass.*;

/** Finds word boundaries by UAX #29. With no dictionary, each Chinese character or Thai cluster is a word. */
public final class Words {
    private Words() {}

    /** Tells whether a word, a run of spaces or a punctuation mark starts or ends at an index. */
    public static boolean isBoundary(CharSequence text, int index) {
        if (index == 0 || index == text.length()) {
            return true;
        }
        if (Character.isSurrogatePair(text.charAt(index - 1), text.charAt(index))) {
            return false;
        }
        WordClass adjacent = classOf(Character.codePointBefore(text, index));
        int codePoint = Character.codePointAt(text, index);
        WordClass after = classOf(codePoint);
        if (isNewline(adjacent) || isNewline(after)) {
            return adjacent != CR || after != LF;
        }
        if (isIgnored(after)
                || (adjacent == ZWJ && Unicode.is(Trait.PICTOGRAPHIC, codePoint))
                || (adjacent == WSEGSPACE && after == WSEGSPACE)) {
            return false;
        }
        int previous = baseBefore(text, index);
        WordClass before = classAt(text, previous);
        if (before == REGIONAL_INDICATOR && after == REGIONAL_INDICATOR) {
            return endsWithWholeFlags(text, index);
        }
        WordClass earlier = classAt(text, baseBefore(text, previous));
        WordClass later = classAt(text, baseAfter(text, index));
        return !(joins(before, after) || bridges(before, after, later) || bridges(earlier, before, after));
    }

    private static boolean joins(WordClass before, WordClass after) {
        boolean wordBefore = isLetter(before) || before == NUMERIC;
        boolean wordAfter = isLetter(after) || after == NUMERIC;
        return ((wordBefore || before == EXTENDNUMLET) && (wordAfter || after == EXTENDNUMLET))
                || ((before == KATAKANA || before == EXTENDNUMLET) && (after == KATAKANA || after == EXTENDNUMLET))
                || (before == HEBREW_LETTER && after == SINGLE_QUOTE);
    }

    /** Tells whether a mark in the middle is part of a word, as in "can't" and "3.14". */
    private static boolean bridges(WordClass left, WordClass middle, WordClass right) {
        boolean forBoth = middle == MIDNUMLET || middle == SINGLE_QUOTE;
        return (isLetter(left) && isLetter(right) && (forBoth || middle == MIDLETTER))
                || (left == NUMERIC && right == NUMERIC && (forBoth || middle == MIDNUM))
                || (left == HEBREW_LETTER && right == HEBREW_LETTER && middle == DOUBLE_QUOTE);
    }

    private static boolean endsWithWholeFlags(CharSequence text, int index) {
        boolean even = true;
        for (int at = baseBefore(text, index); classAt(text, at) == REGIONAL_INDICATOR; at = baseBefore(text, at)) {
            even = !even;
        }
        return even;
    }

    /** Returns where the last character before an index starts, marks aside, or -1. */
    private static int baseBefore(CharSequence text, int index) {
        for (int at = index; at > 0; ) {
            at -= Character.charCount(Character.codePointBefore(text, at));
            if (!isIgnored(classAt(text, at))) {
                return at;
            }
        }
        return -1;
    }

    private static int baseAfter(CharSequence text, int index) {
        int at = index;
        do {
            at += Character.charCount(Character.codePointAt(text, at));
        } while (isIgnored(classAt(text, at)));
        return at;
    }

    private static WordClass classAt(CharSequence text, int index) {
        return index < 0 || index >= text.length() ? OTHER : classOf(Character.codePointAt(text, index));
    }

    private static WordClass classOf(int codePoint) {
        return Unicode.kindOf(codePoint).word();
    }

    private static boolean isLetter(WordClass type) {
        return type == ALETTER || type == HEBREW_LETTER;
    }

    private static boolean isNewline(WordClass type) {
        return type == CR || type == LF || type == NEWLINE;
    }

    private static boolean isIgnored(WordClass type) {
        return type == EXTEND || type == FORMAT || type == ZWJ;
    }
}
