package dev.copra.graphics;

import dev.copra.graphics.internal.Mesh;
import dev.copra.math.Color;

/**
 * Draws shapes and pictures for one frame, in the space of the node that is drawing, with y up. The node's colour and
 * opacity tint everything. A painter works only during the call it is passed to.
 */
public sealed interface Painter permits Mesh {
    /** Fills a triangle, blending between the colours of its corners. */
    void triangle(float x1, float y1, Color color1, float x2, float y2, Color color2, float x3, float y3, Color color3);

    /** Fills a rectangle, given by its bottom-left corner and size. */
    void rect(float x, float y, float width, float height, Color color);

    /** Draws a straight line with square-cut ends. */
    void line(float x1, float y1, float x2, float y2, float thickness, Color color);

    /** Fills a circle. */
    void circle(float centerX, float centerY, float radius, Color color);

    /** Stretches a frame over a rectangle, given by its bottom-left corner and size. */
    void image(SpriteFrame frame, float x, float y, float width, float height);
}
