package dev.copra.assets.internal.images;

import java.io.IOException;
import java.util.Arrays;

/** Checks the chunks of a WebP. */
final class WebpFile {
    private static final int FIRST_CHUNK = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int ANIMATION = 0x02;
    private static final int EXIF = 0x08;
    private static final int COLOR_PROFILE = 0x20;
    private static final int SIDE_MASK = 0x3FFF;

    private WebpFile() {}

    /** Returns the file with its orientation and colour profile switched off, since some platforms would apply them. */
    static byte[] pixelsOnly(byte[] file) throws IOException {
        ImageBytes bytes = new ImageBytes("WebP", file, false);
        long end = CHUNK_HEADER + bytes.u32(4);
        bytes.require(0, end, "the RIFF container");
        byte[] kept = Arrays.copyOf(file, (int) end);
        for (long start = FIRST_CHUNK; start + CHUNK_HEADER < end; ) {
            String name = bytes.tag(start);
            long content = start + CHUNK_HEADER;
            long length = bytes.u32(start + 4);
            if (content + length > end) {
                throw bytes.damaged(start, "the " + name.trim() + " chunk runs past the end of the file");
            }
            switch (name) {
                case "VP8X" -> kept[(int) content] = (byte) (flagsOf(bytes, content) & ~(EXIF | COLOR_PROFILE));
                case "VP8 " -> {
                    bytes.checkSize(content, bytes.u16(content + 6) & SIDE_MASK, bytes.u16(content + 8) & SIDE_MASK);
                    return kept;
                }
                case "VP8L" -> {
                    long size = bytes.u32(content + 1);
                    bytes.checkSize(content, 1 + (size & SIDE_MASK), 1 + (size >> 14 & SIDE_MASK));
                    return kept;
                }
                default -> {}
            }
            start = content + length + (length & 1);
        }
        throw bytes.damaged(end, "it ends with no VP8 or VP8L chunk of pixels");
    }

    private static int flagsOf(ImageBytes bytes, long header) throws IOException {
        int flags = bytes.u8(header);
        if ((flags & ANIMATION) != 0) {
            throw bytes.refused("is animated", "Export its frames as pictures, and make a sheet with copra pack.");
        }
        bytes.checkSize(header, 1 + bytes.unsigned(header + 4, 3), 1 + bytes.unsigned(header + 7, 3));
        return flags;
    }
}
