package dev.copra.checks.assets;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Fills a test's folder of assets. */
record AssetWriter(Path folder) {
    static final int RED = 0xFFFF0000;
    static final int GREEN = 0xFF00FF00;

    AssetWriter bytes(String path, byte[] content) {
        try {
            // Under the C locale, only a URI can spell a name in Chinese.
            String escaped = URLEncoder.encode(path, StandardCharsets.UTF_8)
                    .replace("+", "%20")
                    .replace("%2F", "/");
            Path file = Path.of(URI.create(folder.toUri() + escaped));
            Files.createDirectories(file.getParent());
            Files.write(file, content);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    AssetWriter text(String path, String content) {
        return bytes(path, content.getBytes(StandardCharsets.UTF_8));
    }

    AssetWriter picture(String path) {
        return picture(path, 4, RED);
    }

    AssetWriter picture(String path, int side, int argb) {
        return bytes(path, png(side, argb));
    }

    static byte[] png(int side, int argb) {
        int[] pixels = new int[side * side];
        Arrays.fill(pixels, argb);
        BufferedImage picture = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        picture.setRGB(0, 0, side, side, pixels, 0, side);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(picture, "png", file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
