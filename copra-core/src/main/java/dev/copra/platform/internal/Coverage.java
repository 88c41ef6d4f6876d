package dev.copra.platform.internal;

/** The picture of a piece of text: how much of each pixel it covers, or for a colour glyph its colours too. */
public final class Coverage {
    public static final Coverage EMPTY = new Coverage(0, 0, 0, 0, new byte[0]);

    /** The shade for {@link #ofDrawing}. Systems thicken or thin text to suit its colour, but hardly a middle grey. */
    public static final int GREY = 0x80;

    /** The most ems that a picture may reach beyond its advance. More is damage, and could take all memory. */
    public static final float MAX_EMS = 12;

    private static final int GREY_TOLERANCE = 8;

    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final byte[] bytes;

    /** Wraps one byte of alpha a pixel, or four of premultiplied RGBA, with the top row first and without copying. */
    public Coverage(int left, int top, int width, int height, byte[] bytes) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.bytes = bytes;
    }

    /**
     * Cuts the ink out of a canvas on which a piece was drawn in {@link #GREY}. Any other colour in it marks a colour
     * glyph, which no canvas otherwise reports.
     *
     * @param rgba the canvas with straight alpha, the top row first
     */
    public static Coverage ofDrawing(byte[] rgba, int width, int penX, int penY) {
        int left = width;
        int top = Integer.MAX_VALUE;
        int right = 0;
        int bottom = 0;
        boolean colored = false;
        for (int pixel = 0; pixel < rgba.length / 4; pixel++) {
            if (rgba[4 * pixel + 3] != 0) {
                left = Math.min(left, pixel % width);
                top = Math.min(top, pixel / width);
                right = Math.max(right, pixel % width + 1);
                bottom = pixel / width + 1;
                colored = colored || isColor(rgba, 4 * pixel);
            }
        }
        if (right == 0) {
            return EMPTY;
        }
        int channels = colored ? 4 : 1;
        byte[] ink = new byte[(right - left) * (bottom - top) * channels];
        int next = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                for (int channel = 4 - channels; channel < 4; channel++) {
                    ink[next++] = rgba[4 * (y * width + x) + channel];
                }
            }
        }
        byte[] bytes = colored
                ? Pixels.fromStraightAlpha(right - left, bottom - top, ink).rgba()
                : ink;
        return new Coverage(left - penX, penY - top, right - left, bottom - top, bytes);
    }

    /** Returns how far right of the pen the left edge is. */
    public int left() {
        return left;
    }

    /** Returns how far above the baseline the top edge is. */
    public int top() {
        return top;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public byte[] bytes() {
        return bytes;
    }

    public boolean isEmpty() {
        return bytes.length == 0;
    }

    public boolean isColored() {
        return bytes.length > width * height;
    }

    /** Faint pixels are passed over, since undoing their premultiplication has spoilt their colour. */
    private static boolean isColor(byte[] rgba, int at) {
        boolean grey = true;
        for (int channel = at; channel < at + 3; channel++) {
            grey &= Math.abs((rgba[channel] & 255) - GREY) <= GREY_TOLERANCE;
        }
        return !grey && (rgba[at + 3] & 255) >= 128;
    }
}
