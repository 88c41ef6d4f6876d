package dev.copra.graphics.internal;

import dev.copra.math.Rect;

/**
 * How the world lands on the drawing surface.
 *
 * @param viewport the pixels that the design area covers, from the bottom left; it may overhang the surface
 * @param scaleX pixels to a design unit
 */
public record Projection(int surfaceWidth, int surfaceHeight, Rect viewport, float scaleX, float scaleY) {}
