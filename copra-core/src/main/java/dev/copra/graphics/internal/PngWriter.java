package dev.copra.graphics.internal;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes an RGBA PNG a few rows at a time, so that a picture need never be in memory whole. No encoder is common to the
 * three platforms, and the browser's is asynchronous.
 */
public final class PngWriter {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int RGBA_8_BITS = 0x0806;
    private static final int CHUNK_BYTES = 1 << 16;
    private static final byte SUBTRACT_LEFT = 1;

    private final DataOutputStream out;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final DeflaterOutputStream deflater = new DeflaterOutputStream(pending);
    private final byte[] filtered;

    public PngWriter(OutputStream file, int width, int height) throws IOException {
        out = new DataOutputStream(file);
        filtered = new byte[1 + 4 * width];
        filtered[0] = SUBTRACT_LEFT;
        out.writeLong(SIGNATURE);
        writeChunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .putShort((short) RGBA_8_BITS)
                        .array());
    }

    /** Encodes {@code 0xAARRGGBB} colours with straight alpha, the top row first. */
    public static byte[] encode(int width, int height, int[] argb) {
        var file = new ByteArrayOutputStream();
        try {
            var png = new PngWriter(file, width, height);
            ByteBuffer row = ByteBuffer.allocate(4 * width);
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    row.putInt(4 * x, Integer.rotateLeft(argb[y * width + x], 8));
                }
                png.writeRows(row.array());
            }
            png.finish();
        } catch (IOException e) {
            throw new IllegalStateException("Writing to memory failed.", e);
        }
        return file.toByteArray();
    }

    /** Adds a comment. Call it before any rows. */
    public void writeText(String keyword, String text) throws IOException {
        writeChunk("tEXt", (keyword + "\0" + text).getBytes(StandardCharsets.ISO_8859_1));
    }

    /** Takes whole rows with straight alpha. */
    public void writeRows(byte[] rgba) throws IOException {
        int rowBytes = filtered.length - 1;
        for (int row = 0; row < rgba.length; row += rowBytes) {
            for (int i = 0; i < rowBytes; i++) {
                filtered[1 + i] = (byte) (rgba[row + i] - (i < 4 ? 0 : rgba[row + i - 4]));
            }
            deflater.write(filtered);
            if (pending.size() >= CHUNK_BYTES) {
                writePending();
            }
        }
    }

    /** Ends the picture, and leaves the file open. */
    public void finish() throws IOException {
        deflater.close();
        writePending();
        writeChunk("IEND", new byte[0]);
    }

    private void writePending() throws IOException {
        writeChunk("IDAT", pending.toByteArray());
        pending.reset();
    }

    private void writeChunk(String name, byte[] content) throws IOException {
        byte[] tag = name.getBytes(StandardCharsets.US_ASCII);
        CRC32 sum = new CRC32();
        sum.update(tag, 0, tag.length);
        sum.update(content, 0, content.length);
        out.writeInt(content.length);
        out.write(tag);
        out.write(content);
        out.writeInt((int) sum.getValue());
    }
}
