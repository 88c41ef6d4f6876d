package dev.copra.graphics.internal;

import dev.copra.math.Rect;

/**
 * How the world lands on the drawing surface.
 *
 * @param viewport the pixels that the design area covers, from the bottom left; it may overhang the surface
 * @param scaleX pixels to a design unit
 * @param picture the whole pixels that may be drawn on. The rest of the surface is black.
 */
public record Projection(int surfaceWidth, int surfaceHeight, Rect viewport, float scaleX, float scaleY, Rect picture) {
    /** Makes a projection whose viewport is in the middle of the surface, between equal bars if it leaves room. */
    public static Projection centered(int surfaceWidth, int surfaceHeight, Rect viewport, float scaleX, float scaleY) {
        int left = Math.max(0, Math.round(viewport.x()));
        int bottom = Math.max(0, Math.round(viewport.y()));
        var picture =
                new Rect(left, bottom, Math.max(0, surfaceWidth - 2 * left), Math.max(0, surfaceHeight - 2 * bottom));
        return new Projection(surfaceWidth, surfaceHeight, viewport, scaleX, scaleY, picture);
    }
}
