package dev.copra.testkit;

import dev.copra.math.Color;
import dev.copra.platform.internal.Pixels;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;

/** The picture of one frame. */
public final class Screenshot {
    /** Drivers round differently, and differ on which pixels an edge covers. */
    private static final int CHANNEL_TOLERANCE = 4;

    private static final double DIFFERING_FRACTION = 0.001;

    private final BufferedImage image;

    Screenshot(Pixels pixels) {
        image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_RGB);
        int[] rgb = new int[pixels.width() * pixels.height()];
        ByteBuffer rgba = ByteBuffer.wrap(pixels.rgba());
        Arrays.setAll(rgb, pixel -> rgba.getInt(4 * pixel) >>> 8);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), rgb);
    }

    /** Returns the width in pixels. */
    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    /**
     * Returns the colour of a pixel, counted from the top left.
     *
     * @throws IllegalArgumentException if it is outside the picture
     */
    public Color pixel(int x, int y) {
        if (x < 0 || y < 0 || x >= width() || y >= height()) {
            throw new IllegalArgumentException(
                    "(" + x + ", " + y + ") is outside the picture, which is " + width() + "x" + height() + ".");
        }
        return Color.rgb(image.getRGB(x, y) & 0xFFFFFF);
    }

    /** Writes a PNG file, and any folders above it that are missing. */
    public void save(Path file) {
        PictureFiles.write(image, file);
    }

    /**
     * Compares this with {@code src/test/pictures/NAME.png}. Up to one pixel in a thousand may be off by more than 4
     * in a channel. On a mismatch, or if there is no such file, the test fails and {@code target/pictures} gets this
     * picture and one of the differences. Run with {@code -Dcopra.acceptPictures} to write the files instead.
     */
    public void assertMatches(String name) {
        assertMatches(name, CHANNEL_TOLERANCE, DIFFERING_FRACTION);
    }

    /** Like {@link #assertMatches(String)}: this fraction of the pixels may be off by more than this tolerance. */
    public void assertMatches(String name, int channelTolerance, double differingFraction) {
        PictureFiles.ofProject().assertMatches(name, image, channelTolerance, differingFraction);
    }

    /** Fails the test unless every pixel is the same as in another screenshot, leaving pictures as above. */
    public void assertSameAs(Screenshot expected) {
        PictureFiles.ofProject().compare("screenshot", expected.image, image, 0, 0);
    }
}
