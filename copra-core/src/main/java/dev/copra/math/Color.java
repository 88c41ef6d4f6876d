package dev.copra.math;

import dev.copra.math.internal.Require;

/** An sRGB colour with channels from 0 to 255. The alpha is straight: the engine premultiplies when it draws. */
public record Color(int red, int green, int blue, int alpha) {
    public static final Color WHITE = rgb(0xFFFFFF);
    public static final Color BLACK = rgb(0x000000);
    public static final Color GRAY = rgb(0x808080);
    public static final Color RED = rgb(0xFF0000);
    public static final Color GREEN = rgb(0x00FF00);
    public static final Color BLUE = rgb(0x0000FF);
    public static final Color YELLOW = rgb(0xFFFF00);
    public static final Color CLEAR = new Color(0, 0, 0, 0);

    public Color {
        Require.channel(red, "red");
        Require.channel(green, "green");
        Require.channel(blue, "blue");
        Require.channel(alpha, "alpha");
    }

    /** Makes an opaque colour. */
    public Color(int red, int green, int blue) {
        this(red, green, blue, 255);
    }

    /** Makes an opaque colour from {@code 0xRRGGBB}. */
    public static Color rgb(int hex) {
        if (hex >>> 24 != 0) {
            throw new IllegalArgumentException("A colour is written 0xRRGGBB, but got 0x" + Integer.toHexString(hex)
                    + ". Give its alpha with withAlpha.");
        }
        return new Color(hex >> 16, hex >> 8 & 255, hex & 255);
    }

    /** Returns the colour that lies a fraction of the way between two. One beyond 0 or 1 counts as the nearer. */
    public static Color mix(Color from, Color to, float fraction) {
        float share = Math.max(0, Math.min(Require.finite(fraction, "fraction"), 1));
        return new Color(
                Math.round(from.red + (to.red - from.red) * share),
                Math.round(from.green + (to.green - from.green) * share),
                Math.round(from.blue + (to.blue - from.blue) * share),
                Math.round(from.alpha + (to.alpha - from.alpha) * share));
    }

    public Color withAlpha(int newAlpha) {
        return new Color(red, green, blue, newAlpha);
    }
}
