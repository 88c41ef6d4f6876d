package dev.copra.assets.internal.images;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** The chunks of a PNG that its pixels depend on, found whole and in order. Of an animated PNG, the still picture. */
final class PngFile {
    static final int HAS_PALETTE = 1;
    static final int HAS_COLOR = 2;
    static final int HAS_ALPHA = 4;

    private static final String SIGNATURE = "\211PNG\r\n\32\n";
    private static final List<String> PIXEL_CHUNKS = List.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");
    private static final int HEADER_LENGTH = 13;

    final ImageBytes bytes;
    final int width;
    final int height;
    final int depth;
    final int colorType;
    final boolean isInterlaced;
    /** Whether Xcode has rewritten it: premultiplied, blue first, and deflated with no zlib header. */
    final boolean isApples;

    private final List<Chunk> chunks = new ArrayList<>();

    PngFile(byte[] file) throws IOException {
        bytes = new ImageBytes("PNG", file, true);
        bytes.require(0, SIGNATURE.length(), "the signature");
        if (!ImageBytes.has(file, 0, SIGNATURE)) {
            throw bytes.damaged(4, "its line ends were changed, as by a transfer in text mode");
        }
        isApples = ImageBytes.has(file, 12, "CgBI");
        readChunks();
        Chunk header = chunks.get(0);
        if (!header.name.equals("IHDR") || header.length != HEADER_LENGTH) {
            throw bytes.damaged(header.start, "it does not begin with an IHDR chunk of 13 bytes");
        }
        int fields = header.content();
        bytes.checkSize(fields, bytes.u32(fields), bytes.u32(fields + 4));
        width = (int) bytes.u32(fields);
        height = (int) bytes.u32(fields + 4);
        depth = bytes.u8(fields + 8);
        colorType = bytes.u8(fields + 9);
        isInterlaced = bytes.u8(fields + 12) == 1;
        checkForm(fields);
    }

    /** Returns the content of all the chunks of one name, joined. */
    byte[] content(String name) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (Chunk chunk : chunks) {
            if (chunk.name.equals(name)) {
                joined.write(bytes.data, chunk.content(), chunk.length);
            }
        }
        return joined.toByteArray();
    }

    /** Returns where the first chunk of a name starts, or -1. */
    int offsetOf(String name) {
        for (Chunk chunk : chunks) {
            if (chunk.name.equals(name)) {
                return chunk.start;
            }
        }
        return -1;
    }

    /** Returns the file without its gamma and colour profile, which some platforms would apply. */
    byte[] pixelsOnly() {
        byte[] kept = Arrays.copyOf(bytes.data, bytes.data.length);
        int length = SIGNATURE.length();
        for (Chunk chunk : chunks) {
            System.arraycopy(bytes.data, chunk.start, kept, length, chunk.end() - chunk.start);
            length += chunk.end() - chunk.start;
        }
        return length == kept.length ? kept : Arrays.copyOf(kept, length);
    }

    private void readChunks() throws IOException {
        int start = SIGNATURE.length();
        while (true) {
            bytes.require(start, Chunk.OVERHEAD, "the next chunk");
            String name = bytes.tag(start + 4);
            bytes.require(start, bytes.u32(start) + Chunk.OVERHEAD, "the " + name + " chunk");
            Chunk chunk = new Chunk(name, start, (int) bytes.u32(start));
            if (PIXEL_CHUNKS.contains(name)) {
                checkSum(chunk);
                chunks.add(chunk);
            }
            if (name.equals("IEND")) {
                return;
            }
            start = chunk.end();
        }
    }

    private void checkSum(Chunk chunk) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(bytes.data, chunk.start + 4, chunk.length + 4);
        if ((int) sum.getValue() != (int) bytes.u32(chunk.end() - 4)) {
            throw bytes.damaged(chunk.start, "the " + chunk.name + " chunk does not match its checksum");
        }
    }

    private void checkForm(int fields) throws IOException {
        boolean fits = switch (colorType) {
            case 0 -> depth <= 16;
            case HAS_COLOR | HAS_PALETTE -> depth <= 8;
            case HAS_COLOR, HAS_ALPHA, HAS_COLOR | HAS_ALPHA -> depth == 8 || depth == 16;
            default -> false;
        };
        if (!fits || Integer.bitCount(depth) != 1) {
            throw bytes.damaged(fields + 8, "there is no colour type " + colorType + " of " + depth + " bits");
        }
        if (bytes.u16(fields + 10) != 0 || bytes.u8(fields + 12) > 1) {
            throw bytes.damaged(fields + 10, "its method of compression, filtering or interlacing is unknown");
        }
        if (offsetOf("IDAT") < 0) {
            throw bytes.damaged(offsetOf("IEND"), "it ends with no IDAT chunk of pixels");
        }
        if ((colorType & HAS_PALETTE) != 0 && offsetOf("PLTE") < 0) {
            throw bytes.damaged(offsetOf("IDAT"), "its pixels need a palette, and there is no PLTE chunk");
        }
    }

    private record Chunk(String name, int start, int length) {
        /** Its length, name and checksum. */
        static final int OVERHEAD = 12;

        int content() {
            return start + 8;
        }

        int end() {
            return start + OVERHEAD + length;
        }
    }
}
