package dev.copra.assets.internal.images;

import java.io.IOException;
import java.util.Arrays;

/** The ways in which a TIFF's strips and tiles are packed. */
enum TiffCompression {
    NONE(1),
    LZW(4096),
    DEFLATE(Inflow.BEST_RATIO),
    PACK_BITS(64);

    private static final int LZW_CLEAR = 256;
    private static final int LZW_END = 257;
    private static final int LZW_CODES = 4096;

    /** No packed byte can stand for more than this many. */
    final int bestRatio;

    TiffCompression(int bestRatio) {
        this.bestRatio = bestRatio;
    }

    static TiffCompression of(TiffDirectory directory) throws IOException {
        int scheme = directory.get(TiffDirectory.Field.COMPRESSION, 1);
        return switch (scheme) {
            case 1 -> NONE;
            case 5 -> LZW;
            case 8, 32_946 -> DEFLATE;
            case 32_773 -> PACK_BITS;
            default ->
                throw directory.bytes.refused(
                        "is compressed with " + nameOf(scheme),
                        "Export it as PNG, or as a TIFF with LZW, ZIP, PackBits or no compression.");
        };
    }

    /** Fills the first {@code length} bytes of {@code out}, and returns false if the data is damaged or too short. */
    boolean unpack(byte[] packed, byte[] out, int length) {
        return switch (this) {
            case NONE -> copy(packed, out, length);
            case LZW -> unpackLzw(packed, out, length);
            case DEFLATE -> inflate(packed, out, length);
            case PACK_BITS -> unpackRuns(packed, out, length);
        };
    }

    private static String nameOf(int scheme) {
        return switch (scheme) {
            case 2, 3, 4 -> "CCITT fax coding";
            case 6, 7 -> "JPEG";
            case 34_925 -> "LZMA";
            case 50_000 -> "Zstandard";
            case 50_001 -> "WebP";
            default -> "scheme " + scheme;
        };
    }

    private static boolean copy(byte[] packed, byte[] out, int length) {
        System.arraycopy(packed, 0, out, 0, Math.min(length, packed.length));
        return packed.length >= length;
    }

    private static boolean inflate(byte[] packed, byte[] out, int length) {
        try (Inflow inflow = new Inflow(packed, 0, packed.length, true)) {
            return inflow.fill(out, length);
        }
    }

    private static boolean unpackRuns(byte[] packed, byte[] out, int length) {
        int done = 0;
        for (int next = 0; done < length && next + 1 < packed.length; ) {
            int code = packed[next++];
            if (code >= 0) {
                int count = Math.min(code + 1, Math.min(length - done, packed.length - next));
                System.arraycopy(packed, next, out, done, count);
                next += count;
                done += count;
            } else if (code != Byte.MIN_VALUE) {
                int count = Math.min(1 - code, length - done);
                Arrays.fill(out, done, done + count, packed[next++]);
                done += count;
            }
        }
        return done == length;
    }

    /** Every string of the table has been written already, so the table holds only where each lies in the output. */
    private static boolean unpackLzw(byte[] packed, byte[] out, int length) {
        // Each new code writes at least a byte, and a file may have very many small tiles.
        int[] starts = new int[Math.min(LZW_CODES, LZW_END + 1 + length)];
        int[] lengths = new int[starts.length];
        int codes = LZW_END + 1;
        int done = 0;
        int bits = 0;
        int bitCount = 0;
        for (int next = 0; done < length; ) {
            int codeWidth = Math.min(12, Integer.SIZE - Integer.numberOfLeadingZeros(codes));
            for (; bitCount < codeWidth && next < packed.length; bitCount += 8) {
                bits = bits << 8 | packed[next++] & 255;
            }
            bitCount -= codeWidth;
            int code = bitCount < 0 ? LZW_END : bits >> bitCount & (1 << codeWidth) - 1;
            if (code == LZW_END || code >= codes) {
                return false;
            }
            if (code == LZW_CLEAR) {
                codes = LZW_END + 1;
                continue;
            }
            int count = code < LZW_CLEAR ? 1 : Math.min(lengths[code], length - done);
            // Byte by byte, because the newest string ends with its own first byte.
            for (int i = 0; i < count; i++) {
                out[done + i] = code < LZW_CLEAR ? (byte) code : out[starts[code] + i];
            }
            if (codes < LZW_CODES) {
                starts[codes] = done;
                lengths[codes++] = count + 1;
            }
            done += count;
        }
        return true;
    }
}
