package dev.copra.text.internal.unicode;

import static dev.copra.text.internal.unicode.BidiClass.*;

import dev.copra.math.internal.IntList;

/** The implicit rules of UAX #9, which work on one isolating run sequence at a time. */
final class IsolatingRun {
    private static final int MAX_OPEN_BRACKETS = 63;
    private static final int NONE = -1;

    /** Where each character of the run is in its paragraph. */
    private final IntList members = new IntList();

    private final IntList openBrackets = new IntList();
    private final IntList closings = new IntList();
    private int[] codePoints = new int[0];
    private BidiClass[] types = new BidiClass[0];
    private BidiClass start = L;
    private BidiClass embedding = L;

    void clear() {
        members.truncate(0);
    }

    void add(int index) {
        members.add(index);
    }

    /** Writes the members' levels. The other arrays are the paragraph's too, and the types are changed. */
    void resolve(int[] characters, BidiClass[] classes, int level, int levelBefore, int levelAfter, byte[] levels) {
        codePoints = characters;
        types = classes;
        start = directionOf(levelBefore);
        embedding = directionOf(level);
        resolveMarksAndArabic();
        resolveNumbers();
        resolveBrackets();
        resolveNeutrals(directionOf(levelAfter));
        for (int i = 0; i < members.size(); i++) { // I1, I2
            boolean number = type(i) == EN || type(i) == AN;
            int rise = number && embedding == L ? 2 : type(i) == embedding ? 0 : 1;
            levels[members.get(i)] = (byte) (level + rise);
        }
    }

    /** W1 to W3. */
    private void resolveMarksAndArabic() {
        BidiClass previous = start;
        BidiClass letter = start;
        for (int i = 0; i < members.size(); i++) {
            BidiClass type = type(i) == NSM ? previous : type(i);
            previous = type;
            letter = type == L || type == R || type == AL ? type : letter;
            set(i, type == AL ? R : type == EN && letter == AL ? AN : type);
        }
    }

    /** W4 to W7. Separators that are left count as neutral from here on. */
    private void resolveNumbers() {
        int size = members.size();
        for (int i = 1; i < size - 1; i++) {
            BidiClass around = type(i - 1);
            boolean inNumber = (around == EN && type(i) == ES) || ((around == EN || around == AN) && type(i) == CS);
            if (inNumber && type(i + 1) == around) {
                set(i, around);
            }
        }
        for (int i = 1; i < size; i++) {
            if (type(i) == ET && type(i - 1) == EN) {
                set(i, EN);
            }
        }
        for (int i = size - 2; i >= 0; i--) {
            if (type(i) == ET && type(i + 1) == EN) {
                set(i, EN);
            }
        }
        BidiClass letter = start;
        for (int i = 0; i < size; i++) {
            letter = type(i) == L || type(i) == R ? type(i) : letter;
            if (type(i) == EN && letter == L) {
                set(i, L);
            }
        }
    }

    /** N0. */
    private void resolveBrackets() {
        if (!pairBrackets()) {
            return;
        }
        BidiClass context = start;
        for (int i = 0; i < members.size(); i++) {
            int closing = closings.get(i);
            BidiClass inside = ON;
            for (int j = i + 1; j < closing && inside != embedding; j++) {
                inside = strength(j) == ON ? inside : strength(j);
            }
            if (inside != ON) {
                BidiClass direction = inside == context ? inside : embedding;
                setWithMarks(i, direction);
                setWithMarks(closing, direction);
            }
            context = strength(i) == ON ? context : strength(i);
        }
    }

    /** BD16. Returns false if brackets are nested too deep to be paired. */
    private boolean pairBrackets() {
        openBrackets.truncate(0);
        closings.truncate(0);
        for (int i = 0; i < members.size(); i++) {
            closings.add(NONE);
            if (type(i) == ON && Unicode.is(Trait.OPENING_BRACKET, codePoint(i))) {
                if (openBrackets.size() == MAX_OPEN_BRACKETS) {
                    return false;
                }
                openBrackets.add(i);
            } else if (type(i) == ON && Unicode.is(Trait.CLOSING_BRACKET, codePoint(i))) {
                close(i);
            }
        }
        return true;
    }

    private void close(int closing) {
        for (int depth = openBrackets.size() - 1; depth >= 0; depth--) {
            int opening = openBrackets.get(depth);
            if (canonical(Unicode.mirror(codePoint(opening))) == canonical(codePoint(closing))) {
                closings.set(opening, closing);
                openBrackets.truncate(depth);
                return;
            }
        }
    }

    /** One angle bracket has two code points. */
    private static int canonical(int closingBracket) {
        return closingBracket == 0x232A ? 0x3009 : closingBracket;
    }

    private void setWithMarks(int bracket, BidiClass direction) {
        set(bracket, direction);
        for (int i = bracket + 1;
                i < members.size() && Unicode.kindOf(codePoint(i)).bidi() == NSM;
                i++) {
            set(i, direction);
        }
    }

    /** N1 and N2. */
    private void resolveNeutrals(BidiClass end) {
        BidiClass before = start;
        int firstNeutral = 0;
        for (int i = 0; i <= members.size(); i++) {
            BidiClass after = i == members.size() ? end : strength(i);
            if (after != ON) {
                for (int neutral = firstNeutral; neutral < i; neutral++) {
                    set(neutral, before == after ? after : embedding);
                }
                before = after;
                firstNeutral = i + 1;
            }
        }
    }

    /** Returns the way that a character pulls its neutral neighbours: L, R, or ON for neither. */
    private BidiClass strength(int member) {
        return switch (type(member)) {
            case L -> L;
            case R, EN, AN -> R;
            default -> ON;
        };
    }

    private int codePoint(int member) {
        return codePoints[members.get(member)];
    }

    private BidiClass type(int member) {
        return types[members.get(member)];
    }

    private void set(int member, BidiClass type) {
        types[members.get(member)] = type;
    }

    private static BidiClass directionOf(int level) {
        return level % 2 == 0 ? L : R;
    }
}
