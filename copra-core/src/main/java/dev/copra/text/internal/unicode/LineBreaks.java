package dev.copra.text.internal.unicode;

import static dev.copra.text.internal.unicode.LineClass.*;

/**
 * Finds where a line may end, by UAX #14 with its tailoring for numbers. Small kana and the long-vowel mark never start
 * a line, and curly quotation marks among East Asian characters open and close as brackets do. The comments give the
 * numbers of the rules. An instance is reused, and allocates nothing.
 */
public final class LineBreaks {
    private CharSequence text = "";
    private int index;
    private int limit;

    /** The last character. A mark takes the place and class of its base. */
    private int lastCodePoint;

    private LineClass last = SP;
    private LineClass beforeLast = SP;
    private LineClass beforeSpaces = SP;
    private boolean afterJoiner;
    private boolean afterEastAsianQuote;
    private boolean halfFlag;
    private Numeral numeral = Numeral.NONE;

    /**
     * Tells whether a line that must end where the rules allow no break may best do so between two characters: not after
     * an opening bracket, and not before closing punctuation or a small kana.
     */
    public static boolean isLesserEvil(int before, int after) {
        return classOf(before) != OP
                && switch (classOf(after)) {
                    case CL, CP, EX, IS -> false;
                    case NS -> after == 'ー' || after == '々';
                    default -> true;
                };
    }

    /** Starts on part of a text. */
    public void reset(CharSequence newText, int from, int until) {
        text = newText;
        index = from;
        limit = until;
        last = SP;
        beforeSpaces = SP;
        lastCodePoint = 0;
        halfFlag = false;
        numeral = Numeral.NONE;
        if (from < until) {
            int codePoint = Character.codePointAt(text, from);
            accept(codePoint, isMark(classOf(codePoint)) ? AL : classOf(codePoint));
        }
    }

    /** Returns the next index before which a line may end. The last is the end of the part, again and again. */
    public int next() {
        while (index < limit) {
            int at = index;
            int codePoint = Character.codePointAt(text, at);
            LineClass next = classOf(codePoint);
            if (isMark(next) && !isHard(last) && last != SP && last != ZW) { // LB9
                afterJoiner = next == ZWJ;
                index += Character.charCount(codePoint);
                continue;
            }
            next = isMark(next) ? AL : next; // LB10
            boolean breaks = breaksBefore(codePoint, next);
            accept(codePoint, next);
            if (breaks) {
                return at;
            }
        }
        return limit;
    }

    private void accept(int codePoint, LineClass next) {
        afterEastAsianQuote = (codePoint == '’' || codePoint == '”') && isEastAsian(lastCodePoint);
        afterJoiner = classOf(codePoint) == ZWJ;
        halfFlag = next == RI && !halfFlag;
        numeral = switch (next) {
            case NU -> Numeral.OPEN;
            case SY, IS -> numeral == Numeral.OPEN ? Numeral.OPEN : Numeral.NONE;
            case CL, CP -> numeral == Numeral.OPEN ? Numeral.CLOSED : Numeral.NONE;
            default -> Numeral.NONE;
        };
        beforeSpaces = next == SP ? beforeSpaces : next;
        beforeLast = last;
        last = next;
        lastCodePoint = codePoint;
        index += Character.charCount(codePoint);
    }

    private boolean breaksBefore(int codePoint, LineClass next) {
        if (isHard(last)) { // LB4, LB5
            return last != CR || next != LF;
        }
        if (isHard(next) || next == SP || next == ZW) { // LB6, LB7
            return false;
        }
        if (beforeSpaces == ZW) { // LB8
            return true;
        }
        if (afterJoiner || isGlued(next) || holdsAcrossSpaces(next)) { // LB8a to LB17
            return false;
        }
        if (last == SP) { // LB18
            return true;
        }
        if (last == QU || next == QU) { // LB19
            return breaksAtEastAsianQuote(codePoint, next);
        }
        if (last == CB || next == CB) { // LB20
            return true;
        }
        return !holdsPunctuation(next) && !holdsNumber(codePoint, next) && !holdsWord(codePoint, next);
    }

    /** LB11 to LB13. */
    private boolean isGlued(LineClass next) {
        return switch (next) {
            case WJ, CL, CP, EX, IS, SY -> true;
            case GL -> last != SP && last != BA && last != HY;
            default -> last == WJ || last == GL;
        };
    }

    /** LB14 to LB17. */
    private boolean holdsAcrossSpaces(LineClass next) {
        return switch (beforeSpaces) {
            case OP -> true;
            case QU -> next == OP;
            case CL, CP -> next == NS;
            case B2 -> next == B2;
            default -> false;
        };
    }

    private boolean breaksAtEastAsianQuote(int codePoint, LineClass next) {
        if (codePoint == '‘' || codePoint == '“') {
            return isEastAsian(lastCodePoint)
                    && index + 1 < limit
                    && isEastAsian(Character.codePointAt(text, index + 1));
        }
        return afterEastAsianQuote && isEastAsian(codePoint) && !holdsPunctuation(next);
    }

    /** LB21 and LB22. */
    private boolean holdsPunctuation(LineClass next) {
        return next == BA
                || next == HY
                || next == NS
                || next == IN
                || last == BB
                || (beforeLast == HL && (last == HY || last == BA))
                || (last == SY && next == HL);
    }

    /** LB23 to LB25, and LB27. */
    private boolean holdsNumber(int codePoint, LineClass next) {
        boolean afterSign = last == PR || last == PO;
        return switch (next) {
            case NU -> isLetter(last) || afterSign || last == HY || numeral == Numeral.OPEN;
            case AL, HL -> last == NU || afterSign;
            case PR -> isLetter(last) || numeral != Numeral.NONE;
            case PO -> isLetter(last) || numeral != Numeral.NONE || isIdeograph(last);
            case OP -> afterSign && isDigitNext(index + Character.charCount(codePoint));
            default -> last == PR && isIdeograph(next);
        };
    }

    /** LB26, and LB28 to LB30b. */
    private boolean holdsWord(int codePoint, LineClass next) {
        return switch (last) {
            case JL -> next == JL || next == JV || next == H2 || next == H3;
            case JV, H2 -> next == JV || next == JT;
            case JT, H3 -> next == JT;
            case AL, HL, NU -> isLetter(next) || (next == OP && !isEastAsian(codePoint));
            case IS -> isLetter(next);
            case CP -> (isLetter(next) || next == NU) && !isEastAsian(lastCodePoint);
            case RI -> next == RI && halfFlag;
            case EB -> next == EM;
            default -> false;
        };
    }

    private boolean isDigitNext(int from) {
        for (int at = from; at < limit; ) {
            int codePoint = Character.codePointAt(text, at);
            if (!isMark(classOf(codePoint))) {
                return classOf(codePoint) == NU;
            }
            at += Character.charCount(codePoint);
        }
        return false;
    }

    private static LineClass classOf(int codePoint) {
        return Unicode.kindOf(codePoint).line();
    }

    private static boolean isEastAsian(int codePoint) {
        return Unicode.is(Trait.EAST_ASIAN, codePoint);
    }

    private static boolean isHard(LineClass type) {
        return type == BK || type == CR || type == LF || type == NL;
    }

    private static boolean isMark(LineClass type) {
        return type == CM || type == ZWJ;
    }

    private static boolean isLetter(LineClass type) {
        return type == AL || type == HL;
    }

    private static boolean isIdeograph(LineClass type) {
        return switch (type) {
            case ID, EB, EM, JL, JV, JT, H2, H3 -> true;
            default -> false;
        };
    }

    /** How far into a number such as "(12.50)" the text has come. */
    private enum Numeral {
        NONE,
        OPEN,
        CLOSED
    }
}
