package dev.copra.checks.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/** Puts right the checksums of a changed file, which would otherwise keep a fuzzer from the code behind them. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is the whole of its array.
final class Checksums {
    private static final int PNG_SIGNATURE = 8;
    private static final int PNG_CHUNK_OVERHEAD = 12;
    private static final int OGG_CHECKSUM = 22;
    private static final int OGG_HEADER = 27;
    private static final int OGG_POLYNOMIAL = 0x04C11DB7;
    private static final int[] OGG_REMAINDERS =
            IntStream.range(0, 256).map(Checksums::oggRemainder).toArray();

    private Checksums() {}

    static byte[] mendPng(byte[] file) {
        ByteBuffer png = ByteBuffer.wrap(file.clone());
        for (int at = PNG_SIGNATURE; at <= file.length - PNG_CHUNK_OVERHEAD; ) {
            int length = png.getInt(at);
            if (length < 0 || length > file.length - at - PNG_CHUNK_OVERHEAD) {
                break;
            }
            png.putInt(at + 8 + length, crc32(file, at + 4, length + 4));
            at += PNG_CHUNK_OVERHEAD + length;
        }
        return png.array();
    }

    static byte[] mendOgg(byte[] file) {
        byte[] mended = file.clone();
        ByteBuffer ogg = ByteBuffer.wrap(mended).order(ByteOrder.LITTLE_ENDIAN);
        for (int page = 0, end; (end = oggPageEnd(file, page)) <= file.length; page = end) {
            ogg.putInt(page + OGG_CHECKSUM, 0);
            int sum = 0;
            for (int at = page; at < end; at++) {
                sum = sum << 8 ^ OGG_REMAINDERS[sum >>> 24 ^ mended[at] & 255];
            }
            ogg.putInt(page + OGG_CHECKSUM, sum);
        }
        return mended;
    }

    /** Returns where a page ends, which is past the file's end if it is cut short. */
    static int oggPageEnd(byte[] file, int page) {
        int segments = page + OGG_HEADER;
        int body = segments + (segments > file.length ? 0 : file[segments - 1] & 255);
        int end = body;
        for (int at = segments; at < Math.min(body, file.length); at++) {
            end += file[at] & 255;
        }
        return end;
    }

    /** Returns a save's first line and body with the last line that they should have. */
    static byte[] sealSave(byte[] content) {
        String seal = String.format(Locale.ROOT, "crc32 %08x", crc32(content, 0, content.length)) + "\n";
        return BinarySamples.join(content, seal.getBytes(UTF_8));
    }

    static int crc32(byte[] bytes, int from, int length) {
        CRC32 sum = new CRC32();
        sum.update(bytes, from, length);
        return (int) sum.getValue();
    }

    private static int oggRemainder(int value) {
        int remainder = value << 24;
        for (int bit = 0; bit < 8; bit++) {
            remainder = remainder << 1 ^ (remainder < 0 ? OGG_POLYNOMIAL : 0);
        }
        return remainder;
    }
}
