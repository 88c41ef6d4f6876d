package dev.copra.assets;

import dev.copra.math.internal.Limit;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks the data that asset files embed. Any thread may call it. A failure is an {@link IOException} with the cause
 * alone as its message, which a loader may let through or pass to {@link XmlElement#error}.
 */
public final class Compression {
    private static final int SMALLEST_BUFFER = 4096;

    /** What unpacks to more than this is measured before it is given any more memory. */
    private static final int LARGEST_GUESS = 16 << 20;

    private Compression() {}

    /** Tells whether data starts as gzip does. */
    public static boolean isGzip(byte[] data) {
        return data.length >= 2 && data[0] == 0x1f && data[1] == (byte) 0x8b;
    }

    /** Tells whether data starts as zlib does. */
    public static boolean isZlib(byte[] data) {
        return data.length >= 2 && (data[0] & 0x8f) == 8 && ((data[0] & 0xff) << 8 | data[1] & 0xff) % 31 == 0;
    }

    /**
     * Unpacks gzip or zlib, whichever the data is.
     *
     * @throws IOException if it is neither, is damaged, or holds more than {@code maxBytes} or 384 MiB
     */
    public static byte[] inflate(byte[] data, int maxBytes) throws IOException {
        if (!isGzip(data) && (!isZlib(data) || (data[1] & 0x20) != 0)) {
            throw new IOException("the compressed data is neither gzip nor plain zlib. Export the file again.");
        }
        int most = (int) Math.min(maxBytes, Limit.UNPACKED.most());
        byte[] unpacked;
        try {
            unpacked = inflateUpTo(data, most);
        } catch (EOFException e) {
            throw new IOException("the compressed data is cut short. Export the file again.", e);
        } catch (IOException e) {
            throw new IOException("the compressed data is damaged. Export the file again.", e);
        } catch (OutOfMemoryError e) {
            throw new IOException("there is not enough memory to unpack it. Make it smaller.", e);
        }
        if (unpacked == null) {
            throw new IOException("the compressed data holds more than "
                    + (most < Limit.UNPACKED.most() ? "the " + most + " bytes expected of it" : Limit.UNPACKED) + ".");
        }
        return unpacked;
    }

    /** Decodes base64. White space is skipped, and the padding is optional. */
    public static byte[] base64(String text) throws IOException {
        byte[] bytes = new byte[(int) (text.length() * 3L / 4)];
        int length = 0;
        int bits = 0;
        int bitCount = 0;
        boolean padded = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int digit = base64Digit(c);
            if (digit >= 0 && !padded) {
                bits = bits << 6 | digit;
                bitCount += 6;
                if (bitCount >= 8) {
                    bitCount -= 8;
                    bytes[length++] = (byte) (bits >> bitCount);
                }
            } else if (c == '=') {
                padded = true;
            } else if (c > ' ') {
                throw new IOException(
                        "character " + (i + 1) + " of the base64 data, '" + c + "', does not belong there.");
            }
        }
        if (bitCount == 6) {
            throw new IOException("the base64 data is cut short. Export the file again.");
        }
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }

    /** Returns null if there is more. The buffer grows with what really comes out, never with a stated size. */
    private static byte @Nullable [] inflateUpTo(byte[] data, int maxBytes) throws IOException {
        long guess = Math.min(LARGEST_GUESS, Math.max(SMALLEST_BUFFER, data.length * 8L));
        byte[] buffer = new byte[(int) Math.min(maxBytes, guess)];
        try (InputStream in = open(data)) {
            int length = fill(in, buffer, 0);
            for (int next = in.read(); next >= 0; next = in.read()) {
                long size = length < LARGEST_GUESS ? Math.min(maxBytes, length * 4L) : measure(data, maxBytes);
                if (length == maxBytes || size > maxBytes) {
                    return null;
                }
                buffer = Arrays.copyOf(buffer, (int) size);
                buffer[length] = (byte) next;
                length = fill(in, buffer, length + 1);
            }
            return length == buffer.length ? buffer : Arrays.copyOf(buffer, length);
        }
    }

    /** Returns the unpacked size, or some number above {@code maxBytes}, and keeps nothing. */
    private static long measure(byte[] data, int maxBytes) throws IOException {
        byte[] scrap = new byte[16 * SMALLEST_BUFFER];
        long size = 0;
        try (InputStream in = open(data)) {
            for (int count = 0; count >= 0 && size <= maxBytes; count = in.read(scrap)) {
                size += count;
            }
        }
        return size;
    }

    /** Reads until the buffer is full or the data ends, and returns how much of the buffer is used. */
    private static int fill(InputStream in, byte[] buffer, int from) throws IOException {
        int length = from;
        while (length < buffer.length) {
            int count = in.read(buffer, length, buffer.length - length);
            if (count < 0) {
                break;
            }
            length += count;
        }
        return length;
    }

    private static InputStream open(byte[] data) throws IOException {
        InputStream packed = new ByteArrayInputStream(data);
        return isGzip(data) ? new GZIPInputStream(packed) : new InflaterInputStream(packed);
    }

    private static int base64Digit(char c) {
        if (c >= 'A' && c <= 'Z') {
            return c - 'A';
        }
        if (c >= 'a' && c <= 'z') {
            return c - 'a' + 26;
        }
        if (c >= '0' && c <= '9') {
            return c - '0' + 52;
        }
        return c == '+' ? 62 : c == '/' ? 63 : -1;
    }
}
