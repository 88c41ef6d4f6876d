package dev.copra.graphics.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.TriangleMesh;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Rgba;

/**
 * Draws triangles whose corners name places in a frame's picture. Where a packer trimmed the picture, the parts of them
 * over the missing margins are cut away, since other pictures lie there in the texture.
 */
final class FrameMapper {
    // A corner is x, y, and then across and up, which run from 0 to 1 over the frame's rectangle in the texture.
    private static final int FLOATS = 4;
    private static final int ACROSS = 2;
    private static final int UP = 3;

    /** Each of four cuts can add one corner, or two if rounding has made the polygon concave. */
    private static final int MAX_CORNERS = 16;

    private final Mesh mesh;
    private final Matrix kept = new Matrix();
    private float[] corners = new float[MAX_CORNERS * FLOATS];
    private float[] spareCorners = new float[MAX_CORNERS * FLOATS];
    private int[] colors = new int[MAX_CORNERS];
    private int[] spareColors = new int[MAX_CORNERS];
    private int count;

    FrameMapper(Mesh mesh) {
        this.mesh = mesh;
    }

    void draw(SpriteFrame frame, TriangleMesh triangles) {
        kept.set(1, 0, 0, 1, 0.5f, 0.5f);
        Packing.undo(frame, kept);
        float share = kept.a * kept.d - kept.b * kept.c;
        for (int triangle = 0; triangle < triangles.triangleCount() && share > 0; triangle++) {
            for (count = 0; count < 3; count++) {
                int vertex = triangles.vertexOf(triangle, count);
                float u = triangles.u(vertex) - kept.tx;
                float v = triangles.v(vertex) - kept.ty;
                corners[count * FLOATS] = triangles.x(vertex);
                corners[count * FLOATS + 1] = triangles.y(vertex);
                corners[count * FLOATS + ACROSS] = 0.5f + (kept.d * u - kept.c * v) / share;
                corners[count * FLOATS + UP] = 0.5f + (kept.a * v - kept.b * u) / share;
                colors[count] = Rgba.swapRedAndBlue(triangles.argb(vertex));
            }
            if (share < 1) {
                cut(ACROSS, 0, 1);
                cut(ACROSS, 1, -1);
                cut(UP, 0, 1);
                cut(UP, 1, -1);
            }
            for (int corner = 2; corner < count; corner++) {
                addVertex(frame, 0);
                addVertex(frame, corner - 1);
                addVertex(frame, corner);
            }
        }
    }

    /** Keeps the part of the polygon where a coordinate is beyond a limit, in the given direction. */
    private void cut(int coordinate, float limit, float direction) {
        int made = 0;
        for (int to = 0, from = count - 1; to < count; from = to++) {
            float fromDepth = direction * (corners[from * FLOATS + coordinate] - limit);
            float toDepth = direction * (corners[to * FLOATS + coordinate] - limit);
            if (fromDepth < 0 != toDepth < 0) {
                addSpare(made++, from, to, fromDepth / (fromDepth - toDepth));
            }
            if (toDepth >= 0) {
                addSpare(made++, to, to, 0);
            }
        }
        float[] oldCorners = corners;
        int[] oldColors = colors;
        corners = spareCorners;
        colors = spareColors;
        spareCorners = oldCorners;
        spareColors = oldColors;
        count = made;
    }

    private void addSpare(int index, int from, int to, float t) {
        for (int i = 0; i < FLOATS; i++) {
            float start = corners[from * FLOATS + i];
            spareCorners[index * FLOATS + i] = start + t * (corners[to * FLOATS + i] - start);
        }
        spareColors[index] = Rgba.mix(colors[from], colors[to], t);
    }

    private void addVertex(SpriteFrame frame, int corner) {
        int at = corner * FLOATS;
        mesh.vertex(
                corners[at],
                corners[at + 1],
                frame.x() + corners[at + ACROSS] * frame.width(),
                frame.y() + (1 - corners[at + UP]) * frame.height(),
                colors[corner]);
    }
}
