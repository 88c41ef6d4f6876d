package dev.copra.math.internal;

import dev.copra.math.Color;

/** Straight-alpha colours packed in an int, red in the lowest byte, as the GPU reads them. */
public final class Rgba {
    public static final int WHITE = -1;
    public static final int COLOR_BITS = 0x00FFFFFF;
    public static final int ALPHA_BITS = 0xFF000000;

    private Rgba() {}

    public static int pack(int red, int green, int blue, int alpha) {
        return red | green << 8 | blue << 16 | alpha << 24;
    }

    public static int pack(Color color) {
        return pack(color.red(), color.green(), color.blue(), color.alpha());
    }

    public static Color opaqueColor(int rgba) {
        return new Color(rgba & 255, rgba >> 8 & 255, rgba >> 16 & 255);
    }

    public static int alpha(int rgba) {
        return rgba >>> 24;
    }

    /** Converts to or from {@code 0xAARRGGBB}. */
    public static int swapRedAndBlue(int color) {
        return (color & 0xFF00FF00) | (color >> 16 & 255) | (color & 255) << 16;
    }

    /** Scales the alpha by a factor from 0 to 1. */
    public static int fade(int rgba, float factor) {
        return (rgba & COLOR_BITS) | (int) (alpha(rgba) * factor + 0.5f) << 24;
    }

    /** Returns the colour a share of the way, from 0 to 1, between two others. */
    public static int mix(int from, int to, float share) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int start = from >> shift & 255;
            mixed |= (int) (start + share * ((to >> shift & 255) - start) + 0.5f) << shift;
        }
        return mixed;
    }

    /** Multiplies channel by channel, rounding down as Cocos2d-x does. */
    public static int multiply(int first, int second) {
        if (second == WHITE) {
            return first;
        }
        int product = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            product |= (first >> shift & 255) * (second >> shift & 255) / 255 << shift;
        }
        return product;
    }
}
