package dev.copra.graphics.internal;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes PNG files. No encoder is common to the three platforms, and the browser's is asynchronous. */
public final class PngWriter {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int FILTER_BY_LEFT_PIXEL = 1;

    private PngWriter() {}

    /** Encodes {@code 0xAARRGGBB} colours with straight alpha, the top row first. */
    public static byte[] encode(int width, int height, int[] argb) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(file)) {
            out.writeLong(SIGNATURE);
            // Eight bits a channel, RGBA, and the only compression, filtering and order there are.
            byte[] format = {8, 6, 0, 0, 0};
            chunk(
                    out,
                    "IHDR",
                    ByteBuffer.allocate(13)
                            .putInt(width)
                            .putInt(height)
                            .put(format)
                            .array());
            chunk(out, "IDAT", compressRows(width, height, argb));
            chunk(out, "IEND", new byte[0]);
        } catch (IOException e) {
            throw new IllegalStateException("Writing to memory failed.", e);
        }
        return file.toByteArray();
    }

    private static byte[] compressRows(int width, int height, int[] argb) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            byte[] row = new byte[1 + 4 * width];
            row[0] = FILTER_BY_LEFT_PIXEL;
            for (int y = 0; y < height; y++) {
                int left = 0;
                for (int x = 0; x < width; x++) {
                    int pixel = argb[y * width + x];
                    row[1 + 4 * x] = (byte) ((pixel >> 16) - (left >> 16));
                    row[2 + 4 * x] = (byte) ((pixel >> 8) - (left >> 8));
                    row[3 + 4 * x] = (byte) (pixel - left);
                    row[4 + 4 * x] = (byte) ((pixel >> 24) - (left >> 24));
                    left = pixel;
                }
                out.write(row);
            }
        }
        return packed.toByteArray();
    }

    private static void chunk(DataOutputStream out, String type, byte[] content) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.UTF_8);
        CRC32 checksum = new CRC32();
        checksum.update(name, 0, name.length);
        checksum.update(content, 0, content.length);
        out.writeInt(content.length);
        out.write(name);
        out.write(content);
        out.writeInt((int) checksum.getValue());
    }
}
