package dev.copra.assets.internal.formats;

import dev.copra.assets.AssetException;
import dev.copra.math.internal.Limit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file's decoded text. Trees keep offsets into it, and lines are counted only if someone asks for one. */
public final class Document {
    /** Has a zero after the text, which ends any scan without a second test for the end. */
    final char[] chars;

    final int length;

    private final Origin origin;
    private final boolean binary;
    private int @Nullable [] lineStarts;

    Document(Origin origin, char[] chars, int length) {
        this.origin = origin;
        this.chars = chars.length > length ? chars : Arrays.copyOf(chars, length + 1);
        this.chars[length] = 0;
        this.length = length;
        this.binary = false;
    }

    /** Stands for a binary file, whose places are bytes. */
    Document(Origin origin) {
        this.origin = origin;
        this.chars = new char[1];
        this.length = 0;
        this.binary = true;
    }

    public String text() {
        return new String(chars, 0, length);
    }

    int skipSpace(int from) {
        char[] text = chars;
        int at = from;
        for (char c = text[at]; c == ' ' || c == '\n' || c == '\t' || c == '\r'; c = text[at]) {
            at++;
        }
        return at;
    }

    boolean has(int at, String word) {
        for (int i = 0; i < word.length(); i++) {
            if (chars[at + i] != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether all that is left is white space, or the zeros with which some tools pad a file. */
    boolean endsAt(int from) {
        for (int at = from; at < length; at++) {
            if (chars[at] > ' ') {
                return false;
            }
        }
        return true;
    }

    int lineAt(int offset) {
        if (binary) {
            return 0;
        }
        if (lineStarts == null) {
            lineStarts = findLineStarts();
        }
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    AssetException error(int offset, String cause) {
        return binary ? origin.error("byte " + offset + ": " + cause) : origin.errorOnLine(lineAt(offset), cause);
    }

    /** Keeps trees shallow, so that code which walks one by recursion is safe. */
    void checkDepth(int offset, int depth) {
        if (!Limit.NESTING.allows(depth)) {
            throw error(offset, "it nests more than " + Limit.NESTING + ". Flatten it.");
        }
    }

    /** Reports that {@code wanted} is not what stands at {@code offset}. */
    AssetException expected(int offset, String wanted) {
        if (offset >= length) {
            return error(length, "the file ends where " + wanted + " should be. It may have been cut short.");
        }
        int end = offset + 1;
        while (end < length && chars[end] >= ' ') {
            end++;
        }
        String found =
                chars[offset] < ' ' ? "a control character" : Origin.quote(new String(chars, offset, end - offset));
        return error(offset, "expected " + wanted + " but found " + found + ".");
    }

    private int[] findLineStarts() {
        int[] starts = new int[64];
        int count = 1;
        for (int at = 0; at < length; at++) {
            if (chars[at] == '\n' || (chars[at] == '\r' && chars[at + 1] != '\n')) {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, count * 2);
                }
                starts[count++] = at + 1;
            }
        }
        return Arrays.copyOf(starts, count);
    }
}
