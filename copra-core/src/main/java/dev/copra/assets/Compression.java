package dev.copra.assets;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Unpacks the data that asset files embed. Any thread may call it. A failure is an {@link IOException} with the cause
 * alone as its message, which a loader may let through or pass to {@link XmlElement#error}.
 */
public final class Compression {
    private static final int SMALLEST_BUFFER = 4096;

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
     * @throws IOException if it is neither, is damaged, or holds more than {@code maxBytes}
     */
    public static byte[] inflate(byte[] data, int maxBytes) throws IOException {
        boolean gzip = isGzip(data);
        if (!gzip && (!isZlib(data) || (data[1] & 0x20) != 0)) {
            throw new IOException("the compressed data is neither gzip nor plain zlib. Export the file again.");
        }
        byte[] unpacked;
        boolean more;
        InputStream packed = new ByteArrayInputStream(data);
        try (InputStream in = gzip ? new GZIPInputStream(packed) : new InflaterInputStream(packed)) {
            unpacked = readUpTo(in, maxBytes, data.length);
            more = in.read() >= 0;
        } catch (EOFException e) {
            throw new IOException("the compressed data is cut short. Export the file again.", e);
        } catch (IOException e) {
            throw new IOException("the compressed data is damaged. Export the file again.", e);
        }
        if (more) {
            throw new IOException("the compressed data holds more than the " + maxBytes + " bytes expected of it.");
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

    /** The buffer grows with what really comes out, so a file cannot claim memory by stating a size. */
    private static byte[] readUpTo(InputStream in, int maxBytes, int packedBytes) throws IOException {
        byte[] buffer = new byte[(int) Math.min(maxBytes, Math.max(SMALLEST_BUFFER, packedBytes * 8L))];
        int length = 0;
        while (length < maxBytes) {
            if (length == buffer.length) {
                buffer = Arrays.copyOf(buffer, (int) Math.min(maxBytes, length * 4L));
            }
            int count = in.read(buffer, length, buffer.length - length);
            if (count < 0) {
                break;
            }
            length += count;
        }
        return length == buffer.length ? buffer : Arrays.copyOf(buffer, length);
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
