package dev.copra.graphics.internal;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out where drawings have painted, from the triangles of the latest frame. */
public final class MeshSearch {
    private MeshSearch() {}

    /** Returns those groups that have a triangle over the point that is given for each, in its own space. */
    public static Set<Integer> groupsCovering(Mesh mesh, Map<Integer, Vec2> points) {
        Set<Integer> covering = new HashSet<>();
        for (int first = 0; first < mesh.vertexCount(); first += 3) {
            Vec2 point = points.get(mesh.groupOf(first));
            if (point != null && covers(mesh, first, point)) {
                covering.add(mesh.groupOf(first));
            }
        }
        return covering;
    }

    /** Returns the box around a group's triangles, in its own space, or null if it has none. */
    public static @Nullable Rect extentOf(Mesh mesh, int group) {
        float left = Float.POSITIVE_INFINITY;
        float bottom = Float.POSITIVE_INFINITY;
        float right = Float.NEGATIVE_INFINITY;
        float top = Float.NEGATIVE_INFINITY;
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            if (mesh.groupOf(vertex) == group) {
                Vec2 at = mesh.positionOf(vertex);
                left = Math.min(left, at.x());
                bottom = Math.min(bottom, at.y());
                right = Math.max(right, at.x());
                top = Math.max(top, at.y());
            }
        }
        boolean found = Float.isFinite(right - left) && Float.isFinite(top - bottom);
        return found ? new Rect(left, bottom, right - left, top - bottom) : null;
    }

    private static boolean covers(Mesh mesh, int first, Vec2 point) {
        boolean leftOfAny = false;
        boolean rightOfAny = false;
        for (int corner = 0; corner < 3; corner++) {
            Vec2 from = mesh.positionOf(first + corner);
            Vec2 edge = mesh.positionOf(first + (corner + 1) % 3).minus(from);
            float side = edge.x() * (point.y() - from.y()) - edge.y() * (point.x() - from.x());
            leftOfAny |= side > 0;
            rightOfAny |= side < 0;
        }
        return leftOfAny != rightOfAny;
    }
}
