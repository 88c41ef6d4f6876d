package dev.copra.text.internal.unicode;

/**
 * Finds extended grapheme clusters, the characters that a reader sees, by UAX #29. Indic conjuncts stay whole too, as they
 * do from Unicode 15.1 on.
 */
public final class Graphemes {
    /** Below this nothing combines but CR with LF. */
    private static final int FIRST_MARK = 0x300;

    private Graphemes() {}

    /** Returns the end of the cluster that starts at an index, which is at most {@code limit}. */
    public static int end(CharSequence text, int start, int limit) {
        char first = text.charAt(start);
        if (start + 1 == limit || (first < FIRST_MARK && first != '\r' && text.charAt(start + 1) < FIRST_MARK)) {
            return start + 1;
        }
        int codePoint = Character.codePointAt(text, start);
        Unicode.Kind kind = Unicode.kindOf(codePoint);
        GraphemeClass before = kind.grapheme();
        Unicode.Kind base = kind;
        boolean linked = false;
        boolean pairedFlag = false;
        int index = start + Character.charCount(codePoint);
        while (index < limit) {
            codePoint = Character.codePointAt(text, index);
            kind = Unicode.kindOf(codePoint);
            GraphemeClass after = kind.grapheme();
            boolean flag = before == GraphemeClass.REGIONAL_INDICATOR && after == before && !pairedFlag;
            boolean emoji = before == GraphemeClass.ZWJ && base.is(Trait.PICTOGRAPHIC) && kind.is(Trait.PICTOGRAPHIC);
            boolean conjunct = linked && base.grapheme() == GraphemeClass.CONSONANT && after == GraphemeClass.CONSONANT;
            if (!flag && !emoji && !conjunct && !joins(before, after)) {
                break;
            }
            pairedFlag = flag;
            linked = after == GraphemeClass.LINKER || (linked && isMark(after));
            base = isMark(after) ? base : kind;
            before = after;
            index += Character.charCount(codePoint);
        }
        return Math.min(index, limit);
    }

    /** Returns the start of the cluster that holds the character at an index. */
    public static int start(CharSequence text, int index) {
        // Clusters can only be found forwards, so go back to a place where one surely starts.
        int start = index;
        while (start > 0 && !isSureStart(text, start)) {
            start--;
        }
        for (int end = end(text, start, text.length()); end <= index; end = end(text, start, text.length())) {
            start = end;
        }
        return start;
    }

    private static boolean isSureStart(CharSequence text, int index) {
        return isLone(text.charAt(index - 1)) && isLone(text.charAt(index));
    }

    private static boolean isLone(char character) {
        return !Character.isSurrogate(character)
                && Unicode.kindOf(character).grapheme() == GraphemeClass.OTHER
                && !Unicode.is(Trait.PICTOGRAPHIC, character);
    }

    private static boolean joins(GraphemeClass before, GraphemeClass after) {
        if (isControl(before) || isControl(after)) {
            return before == GraphemeClass.CR && after == GraphemeClass.LF;
        }
        if (isMark(after) || after == GraphemeClass.SPACINGMARK) {
            return true;
        }
        return switch (before) {
            case PREPEND -> true;
            case L ->
                after == GraphemeClass.L
                        || after == GraphemeClass.V
                        || after == GraphemeClass.LV
                        || after == GraphemeClass.LVT;
            case LV, V -> after == GraphemeClass.V || after == GraphemeClass.T;
            case LVT, T -> after == GraphemeClass.T;
            default -> false;
        };
    }

    private static boolean isControl(GraphemeClass type) {
        return type == GraphemeClass.CONTROL || type == GraphemeClass.CR || type == GraphemeClass.LF;
    }

    private static boolean isMark(GraphemeClass type) {
        return type == GraphemeClass.EXTEND || type == GraphemeClass.LINKER || type == GraphemeClass.ZWJ;
    }
}
