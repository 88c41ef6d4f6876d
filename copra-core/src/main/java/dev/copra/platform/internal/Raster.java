package dev.copra.platform.internal;

/** A picture as its file holds it: four bytes a pixel in RGBA order with straight alpha, the top row first. */
public final class Raster {
    private final int width;
    private final int height;
    private final byte[] rgba;
    private final boolean wasPremultiplied;

    /** Wraps {@code rgba} without copying it. */
    public Raster(int width, int height, byte[] rgba) {
        this(width, height, rgba, false);
    }

    private Raster(int width, int height, byte[] rgba, boolean wasPremultiplied) {
        Pixels.checkSize(width, height, rgba);
        this.width = width;
        this.height = height;
        this.rgba = rgba;
        this.wasPremultiplied = wasPremultiplied;
    }

    /** Divides premultiplied bytes by their alpha in place and wraps them. {@link #premultiply} undoes it exactly. */
    public static Raster fromPremultiplied(int width, int height, byte[] rgba) {
        for (int pixel = 0; pixel + 3 < rgba.length; pixel += 4) {
            int alpha = rgba[pixel + 3] & 255;
            for (int channel = pixel; alpha != 0 && alpha != 255 && channel < pixel + 3; channel++) {
                rgba[channel] = (byte) Math.min(255, ((rgba[channel] & 255) * 255 + alpha / 2) / alpha);
            }
        }
        return new Raster(width, height, rgba, true);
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

    /** Tells whether the file said that it was premultiplied, which has then been undone. */
    public boolean wasPremultiplied() {
        return wasPremultiplied;
    }

    /** Returns the same pixels in another arrangement. */
    public Raster rearranged(int newWidth, int newHeight, byte[] newRgba) {
        return new Raster(newWidth, newHeight, newRgba, wasPremultiplied);
    }

    /** Converts the bytes in place, so this raster must not be used afterwards. */
    public Pixels premultiply() {
        return Pixels.fromStraightAlpha(width, height, rgba);
    }
}
