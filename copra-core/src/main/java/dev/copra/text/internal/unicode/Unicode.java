package dev.copra.text.internal.unicode;

import java.util.Arrays;

/** The properties of every code point. The tables are unpacked when text beyond the simplest first needs them. */
public final class Unicode {
    private static final int FIRST_DIGIT = '(';
    private static final int DIGIT_BITS = 5;
    private static final int LAST_DIGIT_OF_NUMBER = 1 << DIGIT_BITS;
    private static final int FIRST_HANGUL = 0xAC00;
    private static final int LAST_HANGUL = 0xD7A3;
    private static final int HANGUL_ENDINGS = 28;
    private static final int DIRECT = 256;

    private static final int[] RANGE_STARTS;
    private static final Kind[] RANGE_KINDS;
    private static final Kind[] LATIN = new Kind[DIRECT];
    private static final int[] MIRRORED;
    private static final int[] MIRRORS;

    static {
        int[] fields = unpack(UnicodeTables.KINDS);
        Kind[] kinds = new Kind[fields.length / 5];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = new Kind(
                    LineClass.values()[fields[5 * i]],
                    GraphemeClass.values()[fields[5 * i + 1]],
                    WordClass.values()[fields[5 * i + 2]],
                    BidiClass.values()[fields[5 * i + 3]],
                    fields[5 * i + 4]);
        }
        int[] ranges = unpack(UnicodeTables.RANGES);
        RANGE_STARTS = runningSums(ranges);
        RANGE_KINDS = new Kind[RANGE_STARTS.length];
        for (int i = 0; i < RANGE_KINDS.length; i++) {
            RANGE_KINDS[i] = kinds[ranges[2 * i + 1]];
        }
        for (int i = 0; i < DIRECT; i++) {
            LATIN[i] = search(i);
        }
        int[] pairs = unpack(UnicodeTables.MIRRORS);
        MIRRORED = runningSums(pairs);
        MIRRORS = new int[MIRRORED.length];
        for (int i = 0; i < MIRRORS.length; i++) {
            MIRRORS[i] = pairs[2 * i + 1];
        }
    }

    private Unicode() {}

    public static boolean is(Trait trait, int codePoint) {
        return kindOf(codePoint).is(trait);
    }

    /** Returns the character that faces the other way, such as ")" for "(", or the same one if there is none. */
    public static int mirror(int codePoint) {
        return is(Trait.MIRRORED, codePoint) ? MIRRORS[Arrays.binarySearch(MIRRORED, codePoint)] : codePoint;
    }

    /** Tells whether a character ends a line wherever it stands. */
    public static boolean endsLine(int codePoint) {
        return (codePoint >= '\n' && codePoint <= '\r') || codePoint == 0x85 || (codePoint | 1) == 0x2029;
    }

    static Kind kindOf(int codePoint) {
        if (codePoint < DIRECT) {
            return LATIN[codePoint];
        }
        // The two kinds of syllable alternate, and would take 800 ranges. The table gives each at its first use.
        if (codePoint >= FIRST_HANGUL && codePoint <= LAST_HANGUL) {
            return search((codePoint - FIRST_HANGUL) % HANGUL_ENDINGS == 0 ? FIRST_HANGUL : FIRST_HANGUL + 1);
        }
        return search(codePoint);
    }

    private static Kind search(int codePoint) {
        int found = Arrays.binarySearch(RANGE_STARTS, codePoint);
        return RANGE_KINDS[found >= 0 ? found : -found - 2];
    }

    /** Adds up the first number of each pair. */
    private static int[] runningSums(int[] pairs) {
        int[] sums = new int[pairs.length / 2];
        for (int i = 0, sum = 0; i < sums.length; i++) {
            sum += pairs[2 * i];
            sums[i] = sum;
        }
        return sums;
    }

    /** Reads numbers in base 32, whose last digits are written with a second set of characters. */
    private static int[] unpack(String packed) {
        int[] numbers = new int[packed.length()];
        int count = 0;
        for (int i = 0; i < packed.length(); i++) {
            char written = packed.charAt(i);
            if (written != '\n') {
                // The digits skip the backslash, which would need an escape.
                int digit = written - FIRST_DIGIT - (written > '\\' ? 1 : 0);
                numbers[count] = numbers[count] << DIGIT_BITS | digit % LAST_DIGIT_OF_NUMBER;
                count += digit / LAST_DIGIT_OF_NUMBER;
            }
        }
        return Arrays.copyOf(numbers, count);
    }

    /** One combination of properties, which many characters share. */
    record Kind(LineClass line, GraphemeClass grapheme, WordClass word, BidiClass bidi, int traits) {
        @SuppressWarnings("EnumOrdinal") // The tables are generated from the order of the constants.
        boolean is(Trait trait) {
            return (traits >> trait.ordinal() & 1) != 0;
        }
    }
}
