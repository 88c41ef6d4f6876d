package dev.copra.replay.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Appends the format's kinds of value to a growing array. {@link ByteReader} reads them back. */
final class ByteWriter {
    private final Map<String, Integer> words = new HashMap<>();
    private byte[] bytes = new byte[4096];
    private int length;

    int length() {
        return length;
    }

    /** Returns the array itself, which is longer than what was written. */
    byte[] array() {
        return bytes;
    }

    ByteWriter putByte(int value) {
        makeRoom(1);
        bytes[length++] = (byte) value;
        return this;
    }

    ByteWriter putBoolean(boolean value) {
        return putByte(value ? 1 : 0);
    }

    ByteWriter putFixed(int value) {
        return putByte(value).putByte(value >> 8).putByte(value >> 16).putByte(value >> 24);
    }

    ByteWriter putFloat(float value) {
        return putFixed(Float.floatToIntBits(value));
    }

    /** Writes seven bits to a byte, with the sign in the lowest bit, so that small numbers are short. */
    ByteWriter putNumber(long value) {
        long rest = value << 1 ^ value >> 63;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            putByte((int) rest | 0x80);
        }
        return putByte((int) rest);
    }

    /** Writes each {@code char} as a number, since UTF-8 would lose the half of a pair that an input method can send. */
    ByteWriter putText(String text) {
        putNumber(text.length());
        for (int i = 0; i < text.length(); i++) {
            putNumber(text.charAt(i));
        }
        return this;
    }

    /** Writes text that recurs: in full at first, and then as its number. */
    ByteWriter putWord(String word) {
        Integer known = words.get(word);
        if (known != null) {
            return putNumber(known);
        }
        words.put(word, words.size());
        return putNumber(-1).putText(word);
    }

    /** Writes a constant by name, so that a later version may add others anywhere. */
    ByteWriter putName(Enum<?> constant) {
        return putWord(constant.name());
    }

    ByteWriter putBlock(byte[] block) {
        return putNumber(block.length).putRaw(block, 0, block.length);
    }

    ByteWriter putRaw(byte[] source, int from, int until) {
        makeRoom(until - from);
        System.arraycopy(source, from, bytes, length, until - from);
        length += until - from;
        return this;
    }

    private void makeRoom(int count) {
        if (count > bytes.length - length) {
            bytes = Arrays.copyOf(bytes, Math.max(length + count, length + length / 2));
        }
    }
}
