package dev.copra.graphics.internal;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Stroke;
import dev.copra.graphics.TriangleMesh;
import dev.copra.math.Color;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Require;
import dev.copra.math.internal.Rgba;

/** Turns what a drawing paints into the triangles of the frame's {@link Mesh}. */
public final class MeshPainter implements Painter {
    private static final Stroke PLAIN = new Stroke(1);

    private final Mesh mesh;
    private final SpriteFrame white;
    private final PixelMetric metric;
    private final Filler filler;
    private final Stroker stroker;
    private final FrameMapper mapper;
    private final Contours contours = new Contours();
    private final Shape scratch = new Shape();
    private final Matrix quad = new Matrix();

    MeshPainter(Mesh mesh, SpriteFrame white, PixelMetric metric) {
        this.mesh = mesh;
        this.white = white;
        this.metric = metric;
        filler = new Filler(mesh, metric);
        stroker = new Stroker(mesh, metric);
        mapper = new FrameMapper(mesh);
    }

    @Override
    public void fill(Shape shape, Color color) {
        fill(shape, color, color);
    }

    @Override
    public void fill(Shape shape, Color top, Color bottom) {
        if (trace(shape, true)) {
            filler.fill(contours, Rgba.pack(top), Rgba.pack(bottom));
        }
    }

    @Override
    public void stroke(Shape shape, Stroke stroke, Color color) {
        if (trace(shape, false)) {
            stroker.stroke(contours, stroke.width(), stroke, Rgba.pack(color));
        }
    }

    @Override
    public void line(float x1, float y1, float x2, float y2, float thickness, Color color) {
        strokePlainly(scratch.clear().moveTo(x1, y1).lineTo(x2, y2), thickness, color);
    }

    @Override
    public void circle(float centerX, float centerY, float radius, Color color) {
        fill(scratch.clear().circle(centerX, centerY, radius), color);
    }

    @Override
    public void roundedRect(float x, float y, float width, float height, float radius, Color color) {
        roundedRect(x, y, width, height, radius, color, color);
    }

    @Override
    public void roundedRect(float x, float y, float width, float height, float radius, Color top, Color bottom) {
        fill(scratch.clear().roundedRect(x, y, width, height, radius), top, bottom);
    }

    @Override
    public void strokeRoundedRect(
            float x, float y, float width, float height, float radius, float thickness, Color color) {
        strokePlainly(scratch.clear().roundedRect(x, y, width, height, radius), thickness, color);
    }

    @Override
    public void triangle(
            float x1, float y1, Color color1, float x2, float y2, Color color2, float x3, float y3, Color color3) {
        Require.finite(x1 + y1 + x2 + y2 + x3 + y3, "Each coordinate");
        int rgba1 = Rgba.pack(color1);
        int rgba2 = Rgba.pack(color2);
        int rgba3 = Rgba.pack(color3);
        mesh.use(white);
        mesh.vertex(x1, y1, 0, 0, rgba1);
        mesh.vertex(x2, y2, 0, 0, rgba2);
        mesh.vertex(x3, y3, 0, 0, rgba3);
    }

    @Override
    public void rect(float x, float y, float width, float height, Color color) {
        stretch(white, x, y, width, height, Rgba.pack(color));
    }

    @Override
    public void image(SpriteFrame frame, float x, float y, float width, float height) {
        stretch(frame, x, y, width, height, Rgba.WHITE);
    }

    @Override
    public void mesh(SpriteFrame frame, TriangleMesh triangles) {
        mesh.use(frame);
        mapper.draw(frame, triangles);
    }

    private void strokePlainly(Shape shape, float thickness, Color color) {
        Require.notNegative(thickness, "thickness");
        if (trace(shape, false)) {
            stroker.stroke(contours, thickness, PLAIN, Rgba.pack(color));
        }
    }

    /** Cuts a shape into lines, and returns false if it could not be seen. */
    private boolean trace(Shape shape, boolean closeAll) {
        mesh.use(white);
        mesh.noteUseOfMetric();
        if (metric.isCollapsed()) {
            return false;
        }
        contours.clear(metric.tolerance(), closeAll);
        shape.trace(metric.tolerance(), contours);
        return true;
    }

    private void stretch(SpriteFrame frame, float x, float y, float width, float height, int rgba) {
        Require.finite(x + y + width + height, "Each coordinate");
        mesh.use(frame);
        float startX = x;
        float startY = y;
        quad.set(width, 0, 0, height, x + width / 2, y + height / 2);
        if (Packing.isPacked(frame)) {
            Packing.undo(frame, quad);
            startX = quad.tx - (quad.a + quad.c) / 2;
            startY = quad.ty - (quad.b + quad.d) / 2;
        }
        float left = frame.x();
        float right = left + frame.width();
        float top = frame.y();
        float bottom = top + frame.height();
        mesh.vertex(startX, startY, left, bottom, rgba);
        mesh.vertex(startX + quad.a, startY + quad.b, right, bottom, rgba);
        mesh.vertex(startX + quad.c, startY + quad.d, left, top, rgba);
        mesh.vertex(startX + quad.c, startY + quad.d, left, top, rgba);
        mesh.vertex(startX + quad.a, startY + quad.b, right, bottom, rgba);
        mesh.vertex(startX + quad.a + quad.c, startY + quad.b + quad.d, right, top, rgba);
    }
}
