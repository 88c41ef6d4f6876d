package dev.copra.testkit;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.imageio.ImageIO;

/**
 * A project's expected pictures, and the evidence that a failed comparison leaves.
 *
 * @param accepting whether to overwrite expected pictures rather than compare with them
 */
record PictureFiles(Path expectedFolder, Path evidenceFolder, boolean accepting) {
    private static final String ACCEPT_PROPERTY = "copra.acceptPictures";
    private static final int HIGHLIGHT = 0xFF00FF;

    static PictureFiles ofProject() {
        return new PictureFiles(
                Path.of("src", "test", "pictures").toAbsolutePath(),
                Path.of("target", "pictures").toAbsolutePath(),
                !System.getProperty(ACCEPT_PROPERTY, "false").equals("false"));
    }

    static void write(BufferedImage image, Path file) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            try (OutputStream out = Files.newOutputStream(file)) {
                ImageIO.write(image, "png", out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + file + ".", e);
        }
    }

    void assertMatches(String name, BufferedImage actual, int tolerance, double fraction) {
        Path expected = expectedFolder.resolve(name + ".png");
        if (accepting) {
            write(actual, expected);
        } else if (Files.exists(expected)) {
            compare(name, read(expected), actual, tolerance, fraction);
        } else {
            throw new AssertionError(
                    "There is no " + expected + " to compare with. Look at " + leave(name, "actual", actual)
                            + ", and if it is right, run again with -D" + ACCEPT_PROPERTY + ".");
        }
    }

    void compare(String name, BufferedImage expected, BufferedImage actual, int tolerance, double fraction) {
        int width = actual.getWidth();
        int height = actual.getHeight();
        if (width != expected.getWidth() || height != expected.getHeight()) {
            throw new AssertionError("The picture \"" + name + "\" is " + width + "x" + height + ", but should be "
                    + expected.getWidth() + "x" + expected.getHeight() + ". See " + leave(name, "actual", actual));
        }
        BufferedImage difference = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int differing = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean differs = distance(expected.getRGB(x, y), actual.getRGB(x, y)) > tolerance;
                differing += differs ? 1 : 0;
                difference.setRGB(x, y, differs ? HIGHLIGHT : dimmed(expected.getRGB(x, y)));
            }
        }
        int allowed = (int) (fraction * width * height);
        if (differing > allowed) {
            leave(name, "expected", expected);
            leave(name, "actual", actual);
            throw new AssertionError("The picture \"" + name + "\" differs in " + differing + " pixels, where "
                    + allowed + " may. They are magenta in " + leave(name, "difference", difference));
        }
    }

    private Path leave(String name, String kind, BufferedImage image) {
        Path file = evidenceFolder.resolve(name + "." + kind + ".png");
        write(image, file);
        return file;
    }

    private static BufferedImage read(Path file) {
        try {
            BufferedImage image = ImageIO.read(file.toFile());
            if (image == null) {
                throw new IOException("It is not a PNG file.");
            }
            return image;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file + ".", e);
        }
    }

    private static int distance(int first, int second) {
        int largest = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            largest = Math.max(largest, Math.abs((first >> shift & 255) - (second >> shift & 255)));
        }
        return largest;
    }

    private static int dimmed(int rgb) {
        return rgb >> 2 & 0x3F3F3F;
    }
}
