package dev.copra.android;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import dev.copra.platform.internal.ImageDecoder;
import dev.copra.platform.internal.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Reads PNG, JPEG and WebP with the system's decoders. */
final class BitmapImages implements ImageDecoder {
    @Override
    public Raster decode(String path, byte[] file) throws IOException {
        BitmapFactory.Options options = new BitmapFactory.Options();
        // The engine premultiplies, so that every platform rounds alike.
        options.inPremultiplied = false;
        Bitmap bitmap = BitmapFactory.decodeByteArray(file, 0, file.length, options);
        if (bitmap == null) {
            throw new IOException("its compressed pixels are damaged. Export it again.");
        }
        try {
            return rasterOf(bitmap);
        } finally {
            bitmap.recycle();
        }
    }

    private static Raster rasterOf(Bitmap bitmap) {
        int width = bitmap.getWidth();
        int[] row = new int[width];
        ByteBuffer rgba = ByteBuffer.allocate(Integer.BYTES * width * bitmap.getHeight());
        for (int y = 0; y < bitmap.getHeight(); y++) {
            bitmap.getPixels(row, 0, width, 0, y, width, 1);
            for (int argb : row) {
                rgba.putInt(Integer.rotateLeft(argb, 8));
            }
        }
        return new Raster(width, bitmap.getHeight(), rgba.array());
    }
}
