package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color;
import dev.copra.testkit.Screenshot;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A picture from the browser or the desktop. Each that is compared is left in {@code target/pictures}. */
record Picture(BufferedImage image) {
    static Picture decode(byte[] png) {
        try {
            return new Picture(ImageIO.read(new ByteArrayInputStream(png)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Picture of(Screenshot screenshot) {
        var image = new BufferedImage(screenshot.width(), screenshot.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < screenshot.height(); y++) {
            for (int x = 0; x < screenshot.width(); x++) {
                Color color = screenshot.pixel(x, y);
                image.setRGB(x, y, color.red() << 16 | color.green() << 8 | color.blue());
            }
        }
        return new Picture(image);
    }

    Picture part(int x, int y, int width, int height) {
        return new Picture(image.getSubimage(x, y, width, height));
    }

    /** Fails if more than this fraction of the pixels are off by more than this tolerance in a channel. */
    void assertLike(Picture expected, String name, int tolerance, double fraction) {
        save(name);
        expected.save(name + ".expected");
        assertThat(fractionUnlike(expected, tolerance))
                .as("pixels of %s that differ", name)
                .isLessThanOrEqualTo(fraction);
    }

    double fractionUnlike(Picture other, int tolerance) {
        assertThat(image.getWidth()).isEqualTo(other.image.getWidth());
        assertThat(image.getHeight()).isEqualTo(other.image.getHeight());
        int differing = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                differing += distance(image.getRGB(x, y), other.image.getRGB(x, y)) > tolerance ? 1 : 0;
            }
        }
        return differing / (double) (image.getWidth() * image.getHeight());
    }

    void save(String name) {
        try {
            ImageIO.write(
                    image,
                    "png",
                    Files.createDirectories(Path.of("target/pictures"))
                            .resolve(name + ".png")
                            .toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int distance(int first, int second) {
        int largest = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            largest = Math.max(largest, Math.abs((first >> shift & 255) - (second >> shift & 255)));
        }
        return largest;
    }
}
