package dev.copra.platform.internal;

/** A picture in memory: four bytes a pixel in RGBA order with premultiplied alpha, the top row first. */
public final class Pixels {
    private final int width;
    private final int height;
    private final byte[] rgba;

    /** Wraps {@code rgba} without copying it. */
    public Pixels(int width, int height, byte[] rgba) {
        checkSize(width, height, rgba);
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    /** Premultiplies straight-alpha bytes in place and wraps them. */
    public static Pixels fromStraightAlpha(int width, int height, byte[] rgba) {
        for (int pixel = 0; pixel + 3 < rgba.length; pixel += 4) {
            int alpha = rgba[pixel + 3] & 255;
            if (alpha != 255) {
                rgba[pixel] = scaled(rgba[pixel], alpha);
                rgba[pixel + 1] = scaled(rgba[pixel + 1], alpha);
                rgba[pixel + 2] = scaled(rgba[pixel + 2], alpha);
            }
        }
        return new Pixels(width, height, rgba);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public byte[] rgba() {
        return rgba;
    }

    static void checkSize(int width, int height, byte[] rgba) {
        if (width < 1 || height < 1 || rgba.length != 4L * width * height) {
            throw new IllegalArgumentException(
                    rgba.length + " bytes do not make a picture of " + width + "x" + height + " pixels.");
        }
    }

    /** Rounds {@code channel * alpha / 255} exactly, without the division that would be most of a picture's loading. */
    private static byte scaled(byte channel, int alpha) {
        int product = (channel & 255) * alpha + 128;
        return (byte) (product + (product >> 8) >> 8);
    }
}
