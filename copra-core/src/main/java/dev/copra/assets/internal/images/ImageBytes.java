package dev.copra.assets.internal.images;

import dev.copra.math.internal.Limit;
import java.io.IOException;

/** A picture file, read at any offset. Every fault is worded here, with its format and its place. */
final class ImageBytes {
    final byte[] data;
    final boolean bigEndian;
    private final String format;

    ImageBytes(String format, byte[] data, boolean bigEndian) {
        this.format = format;
        this.data = data;
        this.bigEndian = bigEndian;
    }

    /** Tells whether the bytes at an offset are the characters of {@code mark}, each of which stands for one byte. */
    static boolean has(byte[] data, int offset, String mark) {
        if (offset < 0 || mark.length() > data.length - offset) {
            return false;
        }
        for (int i = 0; i < mark.length(); i++) {
            if ((data[offset + i] & 255) != mark.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    int u8(long offset) throws IOException {
        return (int) unsigned(offset, 1);
    }

    int u16(long offset) throws IOException {
        return (int) unsigned(offset, 2);
    }

    long u32(long offset) throws IOException {
        return unsigned(offset, 4);
    }

    long unsigned(long offset, int length) throws IOException {
        require(offset, length, "a field");
        long value = 0;
        for (int i = 0; i < length; i++) {
            value = value << 8 | data[(int) offset + (bigEndian ? i : length - 1 - i)] & 255;
        }
        return value;
    }

    /** Returns four letters, with a question mark for any byte that cannot be shown. */
    String tag(long offset) throws IOException {
        StringBuilder tag = new StringBuilder();
        for (int i = 0; i < 4; i++) {
            int letter = u8(offset + i);
            tag.append(letter >= ' ' && letter <= '~' ? (char) letter : '?');
        }
        return tag.toString();
    }

    void require(long offset, long length, String what) throws IOException {
        if (length > data.length - offset) {
            throw cutShort(what + " at byte " + offset + " should run to byte " + (offset + length));
        }
    }

    /** Comes before any allocation, so that a file cannot claim memory by stating a size. */
    void checkSize(long offset, long width, long height) throws IOException {
        if (width < 1 || height < 1) {
            throw damaged(offset, "it gives its size as " + width + "x" + height);
        }
        boolean sidesFit = Limit.PICTURE_SIDE.allows(Math.max(width, height));
        if (!sidesFit || !Limit.PICTURE_AREA.allows(width * height)) {
            throw tooLarge(
                    "is " + width + "x" + height + " pixels", sidesFit ? Limit.PICTURE_AREA : Limit.PICTURE_SIDE);
        }
    }

    /** {@code fact} completes "the PNG ...". */
    IOException tooLarge(String fact, Limit limit) {
        return new IOException(
                "the " + format + " " + fact + ", which is over " + limit + ". Scale it down or cut it up.");
    }

    IOException cutShort(String cause) {
        return new IOException(
                "the " + format + " is cut short at byte " + data.length + ": " + cause + ". Copy or export it again.");
    }

    IOException damaged(long offset, String cause) {
        return new IOException("the " + format + " is damaged at byte " + offset + ": " + cause + ". Export it again.");
    }

    /** The file is sound, but of a form that Copra does not read. {@code form} completes "the PNG ...". */
    IOException refused(String form, String remedy) {
        return new RefusedImageException("the " + format + " " + form + ", which Copra does not read. " + remedy);
    }
}
