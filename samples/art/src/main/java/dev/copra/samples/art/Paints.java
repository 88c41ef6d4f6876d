package dev.copra.samples.art;

import java.awt.Color;
import java.awt.LinearGradientPaint;
import java.awt.Paint;
import java.awt.RadialGradientPaint;

/** The palette of a tropical dusk, and ways to mix it. */
final class Paints {
    static final Color INK = rgb(0x2B1B4D);
    static final Color CREAM = rgb(0xFFF6DF);
    static final Color GOLD = rgb(0xFFD25E);
    static final Color ORANGE = rgb(0xFF9442);
    static final Color CORAL = rgb(0xF4586B);
    static final Color LEAF = rgb(0x4CC98F);
    static final Color DARK_LEAF = rgb(0x1F8A78);

    private Paints() {}

    static Color rgb(int hex) {
        return new Color(hex);
    }

    static Color rgba(int hex, int alpha) {
        return new Color(alpha << 24 | hex, true);
    }

    /** Blends through evenly spaced colours from one height to another. */
    static Paint down(double top, double bottom, Color... colors) {
        return new LinearGradientPaint(0, (float) top, 0, (float) bottom, evenStops(colors.length), colors);
    }

    static Paint across(double left, double right, Color... colors) {
        return new LinearGradientPaint((float) left, 0, (float) right, 0, evenStops(colors.length), colors);
    }

    /** Blends through evenly spaced colours from a point outwards. */
    static Paint glow(double x, double y, double radius, Color... colors) {
        return new RadialGradientPaint((float) x, (float) y, (float) radius, evenStops(colors.length), colors);
    }

    private static float[] evenStops(int count) {
        float[] stops = new float[count];
        for (int i = 0; i < count; i++) {
            stops[i] = i / (count - 1f);
        }
        return stops;
    }
}
