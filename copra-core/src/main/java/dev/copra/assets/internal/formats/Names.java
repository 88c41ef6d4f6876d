package dev.copra.assets.internal.formats;

/** Remembers recent names, so that a key which a file repeats for every record becomes one string. */
final class Names {
    private static final int SLOTS = 256;

    private final char[] text;
    private final String[] strings = new String[SLOTS];
    private final int[] starts = new int[SLOTS];
    private final int[] lengths = new int[SLOTS];

    Names(char[] text) {
        this.text = text;
    }

    String of(int start, int end) {
        int length = end - start;
        if (length == 0) {
            return "";
        }
        int slot = (length * 59 + text[start] * 31 + text[start + length / 2] * 7 + text[end - 1]) & (SLOTS - 1);
        if (lengths[slot] != length || !same(text, starts[slot], start, length)) {
            strings[slot] = new String(text, start, length);
            starts[slot] = start;
            lengths[slot] = length;
        }
        return strings[slot];
    }

    /** Compares two runs of one text. The second may reach the zero that ends the text, and differs there. */
    static boolean same(char[] text, int first, int second, int length) {
        for (int i = 0; i < length; i++) {
            if (text[first + i] != text[second + i]) {
                return false;
            }
        }
        return true;
    }
}
