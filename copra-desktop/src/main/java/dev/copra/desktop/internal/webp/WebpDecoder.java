package dev.copra.desktop.internal.webp;

import dev.copra.platform.internal.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Finds a WebP's pixels and its alpha, and joins them. */
public final class WebpDecoder {
    private static final int FIRST_CHUNK = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int LOSSLESS_SIGNATURE = 0x2F;

    private WebpDecoder() {}

    /** The file's size in pixels must have been checked. */
    public static Raster decode(byte[] file) throws IOException {
        Chunk whole = new Chunk(file, 0, file.length);
        Chunk alpha = null;
        for (int start = FIRST_CHUNK; ; ) {
            Chunk header = whole.part(start, CHUNK_HEADER);
            int length = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(start + 4);
            Chunk content = whole.part(header.end(), length);
            switch (new String(file, start, 4, StandardCharsets.US_ASCII)) {
                case "ALPH" -> alpha = content;
                case "VP8L" -> {
                    return lossless(content);
                }
                case "VP8 " -> {
                    Raster picture = new LossyDecoder(content).decode();
                    if (alpha != null) {
                        addAlpha(alpha, picture);
                    }
                    return picture;
                }
                default -> {}
            }
            start = content.end() + (length & 1);
        }
    }

    private static Raster lossless(Chunk chunk) throws IOException {
        BitReader bits = new BitReader(chunk);
        int signature = bits.read(8);
        int width = bits.read(14) + 1;
        int height = bits.read(14) + 1;
        boolean hasAlpha = bits.read(1) == 1;
        if (signature != LOSSLESS_SIGNATURE || bits.read(3) != 0) {
            throw bits.damaged("the lossless header is of no known version");
        }
        int[] pixels = new LosslessDecoder(bits).decode(width, height);
        ByteBuffer rgba = ByteBuffer.allocate(Integer.BYTES * pixels.length);
        for (int argb : pixels) {
            rgba.putInt(Integer.rotateLeft(argb, 8) | (hasAlpha ? 0 : 255));
        }
        return new Raster(width, height, rgba.array());
    }

    /** Alpha is plain bytes or the green of a lossless picture, and may be differences from its neighbours. */
    private static void addAlpha(Chunk chunk, Raster picture) throws IOException {
        int width = picture.width();
        int count = width * picture.height();
        int method = chunk.number(0, 1) & 3;
        int filter = chunk.number(0, 1) >> 2 & 3;
        if (method > 1) {
            throw Chunk.damaged(chunk.start(), "the alpha is compressed in no known way");
        }
        int[] coded =
                method == 0 ? null : new LosslessDecoder(new BitReader(chunk.from(1))).decode(width, picture.height());
        int plain = chunk.part(1, method == 0 ? count : 0).start();
        byte[] rgba = picture.rgba();
        for (int pixel = 0; pixel < count; pixel++) {
            int stored = coded == null ? chunk.file()[plain + pixel] : coded[pixel] >> 8;
            rgba[4 * pixel + 3] = (byte) (stored + (filter == 0 ? 0 : predictAlpha(filter, rgba, pixel, width)));
        }
    }

    private static int predictAlpha(int filter, byte[] rgba, int pixel, int width) {
        if (pixel < width) {
            return pixel == 0 ? 0 : rgba[4 * pixel - 1];
        }
        int left = rgba[4 * pixel - 1] & 255;
        int above = rgba[4 * (pixel - width) + 3] & 255;
        if (filter == 2 || pixel % width == 0) {
            return above;
        }
        return filter == 1 ? left : Plane.clamp(left + above - (rgba[4 * (pixel - width) - 1] & 255), 0, 255);
    }
}
