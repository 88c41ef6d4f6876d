package dev.copra.saves.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.zip.CRC32;

/** What every save has around its body: a first line with its kind and version, and a last with its checksum. */
abstract class Format<T> {
    static final int VERSION = 1;

    private static final int MAX_VERSION_DIGITS = 9;
    private static final int CHECKSUM_BYTES = "crc32 00000000\n".length();

    private final String magic;
    private final byte[] header;

    Format(String kind) {
        magic = kind + " ";
        header = (magic + VERSION + "\n").getBytes(UTF_8);
    }

    abstract byte[] bodyOf(T value);

    abstract T parse(byte[] body);

    final byte[] encode(T value) {
        byte[] body = bodyOf(value);
        int end = header.length + body.length;
        byte[] file = Arrays.copyOf(header, end + CHECKSUM_BYTES);
        System.arraycopy(body, 0, file, header.length, body.length);
        System.arraycopy(checksumLine(file, end), 0, file, end, CHECKSUM_BYTES);
        return file;
    }

    /** Reads a file, or throws an {@link IllegalArgumentException} that says how it is damaged. */
    final T decode(byte[] file) {
        if (!Arrays.equals(Arrays.copyOf(file, header.length), header)) {
            throw new IllegalArgumentException("it does not start as a save does");
        }
        int end = file.length - CHECKSUM_BYTES;
        if (end < header.length
                || !Arrays.equals(Arrays.copyOfRange(file, end, file.length), checksumLine(file, end))) {
            throw new IllegalArgumentException("its checksum does not match");
        }
        return parse(Arrays.copyOfRange(file, header.length, end));
    }

    /** Returns the version that the first line states, or 0 if it states none. */
    final int versionOf(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, magic.length() + MAX_VERSION_DIGITS), UTF_8);
        int version = 0;
        if (start.startsWith(magic)) {
            for (int i = magic.length(); i < start.length() && start.charAt(i) >= '0' && start.charAt(i) <= '9'; i++) {
                version = version * 10 + (start.charAt(i) - '0');
            }
        }
        return version;
    }

    static String hex(int value, int digits) {
        String padded = "00000000" + Integer.toHexString(value);
        return padded.substring(padded.length() - digits);
    }

    private static byte[] checksumLine(byte[] file, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(file, 0, length);
        return ("crc32 " + hex((int) checksum.getValue(), 8) + "\n").getBytes(UTF_8);
    }
}
