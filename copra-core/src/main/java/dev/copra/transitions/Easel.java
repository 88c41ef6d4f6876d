package dev.copra.transitions;

import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.TriangleMesh;
import dev.copra.math.Rect;
import dev.copra.scene.Director;
import dev.copra.scene.View;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds and paints the meshes of a {@link Collage}. Positions are fractions of the screen from its bottom left, like
 * the (u, v) of a picture.
 */
final class Easel {
    final SpriteFrame white;

    private final View view;
    private final TriangleMesh mesh = new TriangleMesh();
    private @Nullable Painter painter;
    private int light = 255;
    private int opacity = 255;

    Easel(Director director) {
        view = director.view();
        white = director.textures().white().frame();
    }

    void begin(Painter newPainter) {
        painter = newPainter;
    }

    /** Returns the screen's width over its height. */
    float aspect() {
        return view.getVisibleRect().width() / view.getVisibleRect().height();
    }

    /** Darkens and fades the vertices that follow, until the next {@link #paint}. Both run from 0 to 1. */
    void shade(float newLight, float newOpacity) {
        light = Math.round(255 * clamp(newLight));
        opacity = Math.round(255 * clamp(newOpacity));
    }

    int vertex(float x, float y, float u, float v) {
        Rect screen = view.getVisibleRect();
        int vertex = mesh.addVertex(screen.x() + x * screen.width(), screen.y() + y * screen.height(), u, v);
        mesh.setColor(vertex, light, light, light, opacity);
        return vertex;
    }

    void triangle(int first, int second, int third) {
        mesh.addTriangle(first, second, third);
    }

    /** Joins one edge, from {@code first} to the vertex after it, to another. */
    void band(int first, int second) {
        triangle(first, first + 1, second);
        triangle(second, first + 1, second + 1);
    }

    /** Adds a part of the picture in its own place. */
    void part(float left, float bottom, float right, float top) {
        int lower = vertex(left, bottom, left, bottom);
        vertex(right, bottom, right, bottom);
        int upper = vertex(left, top, left, top);
        vertex(right, top, right, top);
        band(lower, upper);
    }

    /** Paints what has been added, and starts afresh. */
    void paint(SpriteFrame picture) {
        Objects.requireNonNull(painter).mesh(picture, mesh);
        mesh.clear();
        shade(1, 1);
    }

    void paintWhole(SpriteFrame picture) {
        paintMoved(picture, 0, 0, 1);
    }

    /** Paints a whole picture, scaled about its centre and shifted. */
    void paintMoved(SpriteFrame picture, float shiftX, float shiftY, float scale) {
        float left = shiftX + (1 - scale) / 2;
        float bottom = shiftY + (1 - scale) / 2;
        int lower = vertex(left, bottom, 0, 0);
        vertex(left + scale, bottom, 1, 0);
        int upper = vertex(left, bottom + scale, 0, 1);
        vertex(left + scale, bottom + scale, 1, 1);
        band(lower, upper);
        paint(picture);
    }

    static float clamp(float share) {
        return Math.max(0, Math.min(1, share));
    }
}
