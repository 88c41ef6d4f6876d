package dev.copra.desktop.internal.services;

import dev.copra.platform.Raster;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads WebP with the TwelveMonkeys plug-in for ImageIO. A game with no WebP loads neither. */
final class WebpImages {
    private WebpImages() {}

    static Raster decode(byte[] file) throws IOException {
        // On macOS, AWT would otherwise compete with the game's window for the first thread.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName("webp");
        if (!readers.hasNext()) {
            throw new IOException("it is a WebP, and the library imageio-webp is not on the class path. Put it there,"
                    + " or export the picture as PNG.");
        }
        ImageReader reader = readers.next();
        try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(input, true, true);
            return rasterOf(reader.read(0));
        } catch (IOException | RuntimeException damaged) {
            throw new IOException("its compressed pixels are damaged. Export it again.", damaged);
        } finally {
            reader.dispose();
        }
    }

    private static Raster rasterOf(BufferedImage image) {
        int width = image.getWidth();
        int[] row = new int[width];
        ByteBuffer rgba = ByteBuffer.allocate(Integer.BYTES * width * image.getHeight());
        for (int y = 0; y < image.getHeight(); y++) {
            for (int argb : image.getRGB(0, y, width, 1, row, 0, width)) {
                rgba.putInt(Integer.rotateLeft(argb, 8));
            }
        }
        return new Raster(width, image.getHeight(), rgba.array());
    }
}
