package dev.copra.assets.internal.images;

import dev.copra.math.internal.Limit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Checks the segments of a JPEG. Left to themselves, some platforms show half of a file that is cut short. */
final class JpegFile {
    private static final int BASELINE = 0xC0;
    private static final int PROGRESSIVE = 0xC2;
    private static final int HUFFMAN_TABLES = 0xC4;
    private static final int FIRST_ARITHMETIC = 0xC9;
    private static final int LAST_FRAME = 0xCF;
    private static final int FIRST_RESTART = 0xD0;
    private static final int START_OF_IMAGE = 0xD8;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int START_OF_SCAN = 0xDA;
    private static final int EXIF = 0xE1;
    private static final int COLOR_PROFILE = 0xE2;
    private static final String REMEDY = "Export it as a baseline or progressive JPEG of 8 bits.";

    /** A block of 64 pixels takes at least a bit. Twice that leaves room for odd sampling. */
    private static final long MOST_PIXELS_IN_A_BYTE = 2 * 64 * Byte.SIZE;

    private final ImageBytes bytes;
    private final ByteArrayOutputStream kept;
    private boolean hasFrame;
    private int scans;

    private JpegFile(byte[] file) {
        bytes = new ImageBytes("JPEG", file, true);
        kept = new ByteArrayOutputStream(file.length);
    }

    /** Returns the file without its orientation and colour profile, which some platforms would apply. */
    static byte[] pixelsOnly(byte[] file) throws IOException {
        return new JpegFile(file).copySegments();
    }

    private byte[] copySegments() throws IOException {
        kept.write(bytes.data, 0, 2);
        int start = nextMarker(2);
        while (bytes.u8(start + 1) != END_OF_IMAGE) {
            start = copySegment(start);
        }
        if (!hasFrame || scans == 0) {
            throw bytes.damaged(start, "it ends before any pixels");
        }
        kept.write(bytes.data, start, 2);
        return kept.toByteArray();
    }

    /** Returns where the next segment starts. */
    private int copySegment(int start) throws IOException {
        int marker = bytes.u8(start + 1);
        int length = 2 + bytes.u16(start + 2);
        bytes.require(start, length, "the segment");
        int next = nextMarker(start + length);
        if (marker == START_OF_SCAN) {
            if (!Limit.JPEG_SCANS.allows(++scans)) {
                throw bytes.refused("passes " + Limit.JPEG_SCANS, REMEDY);
            }
            length = next - start;
        } else if (marker >= BASELINE && marker <= LAST_FRAME && marker != HUFFMAN_TABLES) {
            checkFrame(start, marker);
        }
        if (marker != EXIF && marker != COLOR_PROFILE) {
            kept.write(bytes.data, start, length);
        }
        return next;
    }

    private void checkFrame(int start, int marker) throws IOException {
        if (marker > PROGRESSIVE) {
            throw bytes.refused(
                    marker >= FIRST_ARITHMETIC ? "uses arithmetic coding" : "is lossless or hierarchical", REMEDY);
        }
        if (bytes.u8(start + 4) != 8) {
            throw bytes.refused("has " + bytes.u8(start + 4) + " bits to a sample", REMEDY);
        }
        int width = bytes.u16(start + 7);
        int height = bytes.u16(start + 5);
        bytes.checkSize(start + 5, width, height);
        // Decoders make up the pixels that are missing, at the full cost.
        if ((long) width * height > MOST_PIXELS_IN_A_BYTE * bytes.data.length) {
            throw bytes.cutShort("there is too little data for " + width + "x" + height + " pixels");
        }
        hasFrame = true;
    }

    /** Passes over coded pixels with their restart markers, and over padding. */
    private int nextMarker(int from) throws IOException {
        byte[] data = bytes.data;
        for (int i = from; i + 1 < data.length; i++) {
            if (data[i] == -1) {
                int marker = data[i + 1] & 255;
                if (marker >= BASELINE && marker != 255 && (marker < FIRST_RESTART || marker > START_OF_IMAGE)) {
                    return i;
                }
            }
        }
        throw bytes.cutShort("no end marker follows byte " + from);
    }
}
