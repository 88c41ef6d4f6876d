package dev.copra.tools;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

final class Fixtures {
    private Fixtures() {}

    static Path picture(Path file, int width, int height, IntBinaryOperator argb) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
        }
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    static Path picture(Path file) throws IOException {
        return picture(file, 8, 4, (x, y) -> 0xFFFF0000);
    }

    /** Writes a sheet whose one frame, run.png, is the top left 2 by 3 pixels of a picture. */
    static Path sheet(Path file, String picture) throws IOException {
        return text(file, """
                {"frames": {"run.png": {"frame": {"x": 0, "y": 0, "w": 2, "h": 3}}}, "meta": {"image": "%s"}}
                """.formatted(picture));
    }

    static Path text(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
