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
            for (int channel = pixel; alpha != 255 && channel < pixel + 3; channel++) {
                rgba[channel] = (byte) (((rgba[channel] & 255) * alpha + 127) / 255);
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
}
