package dev.copra.graphics.internal;

import dev.copra.math.internal.Matrix;

/** How large a pixel is in the space of a drawing, in each direction. Smooth edges fade over one. */
final class PixelMetric {
    /** How far, in pixels, straight lines may stray from the curve that they stand for. */
    private static final float TOLERANCE = 0.1f;

    /** Edges stay smooth enough, and sharp enough, while squared lengths change by less than this share. */
    private static final float SLACK = 0.2f;

    // The squared length in pixels of (x, y) is xx * x * x + 2 * xy * x * y + yy * y * y. No rotation changes these.
    private float xx;
    private float xy;
    private float yy;
    private float area;

    void set(Matrix toPixels) {
        xx = toPixels.a * toPixels.a + toPixels.b * toPixels.b;
        xy = toPixels.a * toPixels.c + toPixels.b * toPixels.d;
        yy = toPixels.c * toPixels.c + toPixels.d * toPixels.d;
        area = Math.abs(toPixels.a * toPixels.d - toPixels.b * toPixels.c);
    }

    void set(PixelMetric other) {
        xx = other.xx;
        xy = other.xy;
        yy = other.yy;
        area = other.area;
    }

    /** Tells whether the drawing is too flat, or too vast, to be measured. Its shapes are then left out. */
    boolean isCollapsed() {
        return !(area > 1e-12f && xx + yy < 1e24f);
    }

    boolean isCloseTo(PixelMetric other) {
        return Math.abs(xx - other.xx) <= SLACK * xx
                && Math.abs(yy - other.yy) <= SLACK * yy
                && Math.abs(area - other.area) <= SLACK * area
                && Math.abs(xy - other.xy) <= SLACK * area;
    }

    /** Returns the pixels in a square unit. */
    float area() {
        return area;
    }

    /** Returns the length of a vector in pixels. */
    float length(float x, float y) {
        return (float) Math.sqrt(Math.max(0, xx * x * x + 2 * xy * x * y + yy * y * y));
    }

    /** Returns how far an edge with this unit normal must move along it to move by one pixel. */
    float pixelAcross(float normalX, float normalY) {
        return length(normalY, -normalX) / area;
    }

    /** Returns the tolerance for curves, in the drawing's units. */
    float tolerance() {
        return TOLERANCE / (float) Math.sqrt(Math.max(xx, yy) + Math.abs(xy));
    }
}
