package dev.copra.sheets.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import java.nio.charset.StandardCharsets;

/** Walks the lines of a libGDX atlas, each a name or a {@code key: value, value}, without copying any it need not. */
final class AtlasLines {
    private static final int MOST_DIGITS = 9;

    private final AssetFile file;

    /** In UTF-8, where no byte of a longer character can be taken for punctuation. */
    private final byte[] text;

    private int next;
    private int number;

    // The current line without its white space, its colon or -1, its key's length, and where its next value starts.
    private int start;
    private int end;
    private int colon;
    private int keyLength;
    private int cursor;

    AtlasLines(AssetFile file) {
        this.file = file;
        // Most atlases are ASCII, and are read where they lie. Older packers wrote in the machine's own encoding.
        this.text = isAscii(file.bytes()) ? file.bytes() : file.text("GBK").getBytes(StandardCharsets.UTF_8);
        advance();
    }

    boolean isAtEnd() {
        return start > text.length;
    }

    boolean isBlank() {
        return start == end;
    }

    boolean isEntry() {
        return colon >= 0;
    }

    int number() {
        return number;
    }

    void advance() {
        int at = next;
        start = at;
        colon = -1;
        for (; at < text.length; at++) {
            byte c = text[at];
            if (c == '\n' || c == '\r') {
                break;
            }
            if (c == ':' && colon < 0) {
                colon = at;
            }
        }
        boolean windows = at + 1 < text.length && text[at] == '\r' && text[at + 1] == '\n';
        next = at + (windows ? 2 : 1);
        number++;
        end = at;
        start = skipSpaces(start);
        end = trimmedEnd(start, end);
        keyLength = trimmedEnd(start, colon) - start;
        cursor = colon + 1;
    }

    String whole() {
        return new String(text, start, end - start, StandardCharsets.UTF_8);
    }

    boolean keyIs(String key) {
        boolean same = keyLength == key.length();
        for (int i = 0; same && i < keyLength; i++) {
            same = text[start + i] == key.charAt(i);
        }
        return same;
    }

    /** Returns the next of the values, or an empty string after the last. */
    String word() {
        int from = Math.min(cursor, end);
        int until = from;
        while (until < end && text[until] != ',') {
            until++;
        }
        cursor = until + 1;
        return new String(text, from, until - from, StandardCharsets.UTF_8).trim();
    }

    int integer() {
        int at = skipSpaces(cursor);
        boolean negative = at < end && text[at] == '-';
        int first = negative ? at + 1 : at;
        int value = 0;
        for (at = first; at < end && text[at] >= '0' && text[at] <= '9'; at++) {
            value = value * 10 + text[at] - '0';
        }
        int after = skipSpaces(at);
        if (at == first || at - first > MOST_DIGITS || (after < end && text[after] != ',')) {
            throw error("\"" + whole() + "\" lacks a whole number, or has something else in its place.");
        }
        cursor = after + 1;
        return negative ? -value : value;
    }

    AssetException error(String cause) {
        return file.error(number, cause);
    }

    private int skipSpaces(int from) {
        int at = from;
        while (at < end && isSpace(text[at])) {
            at++;
        }
        return at;
    }

    private int trimmedEnd(int from, int until) {
        int at = until;
        while (at > from && isSpace(text[at - 1])) {
            at--;
        }
        return at;
    }

    private static boolean isSpace(byte value) {
        return (value & 0xff) <= ' ';
    }

    /** A zero counts against it, since UTF-16 is full of them. */
    private static boolean isAscii(byte[] bytes) {
        for (byte value : bytes) {
            if (value <= 0) {
                return false;
            }
        }
        return true;
    }
}
