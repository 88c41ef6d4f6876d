package dev.copra.graphics;

import dev.copra.graphics.internal.MeshPainter;
import dev.copra.math.Color;

/**
 * Draws shapes and pictures in the space of the node that is drawing, with y up. The node's colour and opacity tint
 * everything. A painter works only during the call it is passed to, and keeps nothing that it is given.
 *
 * <p>Shapes, lines and circles have smooth edges at any scale. Triangles, rectangles, images and meshes have hard ones, so
 * that they can meet without a seam.
 */
public sealed interface Painter permits MeshPainter {
    /** Fills a shape. Each pixel is painted once, also where contours cross or overlap. */
    void fill(Shape shape, Color color);

    /** Fills a shape with a gradient from its highest point to its lowest. */
    void fill(Shape shape, Color top, Color bottom);

    /**
     * Draws a line along each contour of a shape. A translucent line is even through its joins and caps, and darker only
     * where it runs over itself.
     */
    void stroke(Shape shape, Stroke stroke, Color color);

    /** Draws a straight line with butt ends. */
    void line(float x1, float y1, float x2, float y2, float thickness, Color color);

    /** Fills a circle. */
    void circle(float centerX, float centerY, float radius, Color color);

    /** Fills a rectangle with round corners, given by its bottom-left corner and size. */
    void roundedRect(float x, float y, float width, float height, float radius, Color color);

    /** Fills a rectangle with round corners, blending from one colour at its top to another at its bottom. */
    void roundedRect(float x, float y, float width, float height, float radius, Color top, Color bottom);

    /** Draws a line that is centred on the edge of a rectangle with round corners. */
    void strokeRoundedRect(float x, float y, float width, float height, float radius, float thickness, Color color);

    /** Fills a triangle, blending between the colours of its corners. */
    void triangle(float x1, float y1, Color color1, float x2, float y2, Color color2, float x3, float y3, Color color3);

    /** Fills a rectangle, given by its bottom-left corner and size. */
    void rect(float x, float y, float width, float height, Color color);

    /** Stretches a frame over a rectangle, given by its bottom-left corner and size. */
    void image(SpriteFrame frame, float x, float y, float width, float height);

    /** Stretches a frame over a mesh. For plain colours, pass the frame of {@link Textures#white}. */
    void mesh(SpriteFrame frame, TriangleMesh mesh);
}
