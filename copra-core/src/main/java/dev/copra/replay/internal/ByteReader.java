package dev.copra.replay.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads what {@link ByteWriter} wrote. Whatever the bytes, it fails only with a {@link ReplayException}. */
final class ByteReader {
    private final String name;
    private final byte[] bytes;
    private final int end;
    private final List<String> words = new ArrayList<>();
    private int at;

    ByteReader(String name, byte[] bytes, int from, int until) {
        this.name = name;
        this.bytes = bytes;
        at = from;
        end = until;
    }

    int position() {
        return at;
    }

    ReplayException damaged(String detail) {
        return new ReplayException(name + " is damaged: at byte " + at + ", " + detail + ". Record it again.");
    }

    int getByte() {
        if (at >= end) {
            throw damaged("it ends in the middle of a value");
        }
        return bytes[at++] & 0xFF;
    }

    boolean getBoolean() {
        return getByte() != 0;
    }

    int getFixed() {
        return getByte() | getByte() << 8 | getByte() << 16 | getByte() << 24;
    }

    float getFloat() {
        return Float.intBitsToFloat(getFixed());
    }

    long getNumber() {
        long bits = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = getByte();
            bits |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return bits >>> 1 ^ -(bits & 1);
            }
        }
        throw damaged("a number is too long");
    }

    int getInt() {
        return getInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int getInt(int least, int most) {
        long value = getNumber();
        if (value < least || value > most) {
            throw damaged("the number " + value + " is not from " + least + " to " + most);
        }
        return (int) value;
    }

    /** Reads how many things follow, each of which takes at least a byte. */
    int getCount() {
        return getInt(0, Math.max(0, end - at - 1));
    }

    String getText() {
        char[] chars = new char[getCount()];
        for (int i = 0; i < chars.length; i++) {
            chars[i] = (char) getInt(0, Character.MAX_VALUE);
        }
        return new String(chars);
    }

    String getWord() {
        int known = getInt(-1, words.size() - 1);
        if (known < 0) {
            known = words.size();
            words.add(getText());
        }
        return words.get(known);
    }

    <E extends Enum<E>> E getName(E[] constants) {
        String word = getWord();
        for (E constant : constants) {
            if (constant.name().equals(word)) {
                return constant;
            }
        }
        throw damaged("the name \"" + word + "\" is unknown");
    }

    byte[] getBlock() {
        int length = getCount();
        if (length > end - at) {
            throw damaged("it ends in the middle of a value");
        }
        at += length;
        return Arrays.copyOfRange(bytes, at - length, at);
    }
}
