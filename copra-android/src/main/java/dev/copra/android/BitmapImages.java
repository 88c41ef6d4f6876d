package dev.copra.android;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import dev.copra.platform.ImageDecoder;
import dev.copra.platform.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads PNG with the system's decoder. */
final class BitmapImages implements ImageDecoder {
    private static final long PNG_SIGNATURE = 0x89504E470D0A1A0AL;
    private static final List<String> PIXEL_CHUNKS = List.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");
    /** A chunk's length, name and checksum. */
    private static final int CHUNK_OVERHEAD = 12;

    private static final int MAX_SIDE = 16_384;

    @Override
    public Pixels decode(String path, byte[] file) throws IOException {
        // Android knows more formats, but a game must not come to rely on one that another platform lacks.
        if (file.length < Long.BYTES || ByteBuffer.wrap(file).getLong() != PNG_SIGNATURE) {
            throw new IOException("it is not a PNG. Export it as PNG.");
        }
        byte[] png = pixelChunksOf(file);
        BitmapFactory.Options options = new BitmapFactory.Options();
        options.inJustDecodeBounds = true;
        BitmapFactory.decodeByteArray(png, 0, png.length, options);
        if (Math.max(options.outWidth, options.outHeight) > MAX_SIDE) {
            throw new IOException("it is " + options.outWidth + "x" + options.outHeight
                    + " pixels. Scale it down or cut it up, to " + MAX_SIDE + " a side at the very most.");
        }
        options.inJustDecodeBounds = false;
        // The engine premultiplies, so that every platform rounds alike.
        options.inPremultiplied = false;
        Bitmap bitmap = BitmapFactory.decodeByteArray(png, 0, png.length, options);
        if (bitmap == null) {
            throw damaged();
        }
        try {
            return pixelsOf(bitmap);
        } finally {
            bitmap.recycle();
        }
    }

    /**
     * Drops the gamma and colour profile, which Android would apply and the desktop does not. It also notices a file
     * that is cut short, of which Android would return the top part with no complaint.
     */
    private static byte[] pixelChunksOf(byte[] file) throws IOException {
        ByteArrayOutputStream kept = new ByteArrayOutputStream(file.length);
        kept.write(file, 0, Long.BYTES);
        int start = Long.BYTES;
        while (file.length - start >= CHUNK_OVERHEAD) {
            int length = ByteBuffer.wrap(file).getInt(start);
            if (length < 0 || length > file.length - start - CHUNK_OVERHEAD) {
                break;
            }
            String name = new String(file, start + Integer.BYTES, 4, StandardCharsets.US_ASCII);
            if (PIXEL_CHUNKS.contains(name)) {
                kept.write(file, start, CHUNK_OVERHEAD + length);
            }
            if (name.equals("IEND")) {
                return kept.toByteArray();
            }
            start += CHUNK_OVERHEAD + length;
        }
        throw damaged();
    }

    private static Pixels pixelsOf(Bitmap bitmap) {
        int width = bitmap.getWidth();
        int[] row = new int[width];
        ByteBuffer rgba = ByteBuffer.allocate(Integer.BYTES * width * bitmap.getHeight());
        for (int y = 0; y < bitmap.getHeight(); y++) {
            bitmap.getPixels(row, 0, width, 0, y, width, 1);
            for (int argb : row) {
                rgba.putInt(Integer.rotateLeft(argb, 8));
            }
        }
        return Pixels.fromStraightAlpha(width, bitmap.getHeight(), rgba.array());
    }

    private static IOException damaged() {
        return new IOException("the PNG is damaged or cut short. Export it again.");
    }
}
