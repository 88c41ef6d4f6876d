package dev.copra.tiled;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;

/** Shapes as lists of points. Those made here lie between (0, 0) and (width, height). */
final class Outlines {
    private static final int STEPS_IN_A_QUARTER = 6;

    private Outlines() {}

    static List<Vec2> rectangle(float width, float height) {
        return List.of(new Vec2(0, height), new Vec2(width, height), new Vec2(width, 0), Vec2.ZERO);
    }

    static List<Vec2> ellipse(float width, float height) {
        return rounded(width, height, width / 2, height / 2);
    }

    static List<Vec2> capsule(float width, float height) {
        float radius = Math.min(width, height) / 2;
        return rounded(width, height, radius, radius);
    }

    static Rect boxAround(List<Vec2> points) {
        float left = Float.POSITIVE_INFINITY;
        float bottom = Float.POSITIVE_INFINITY;
        float right = Float.NEGATIVE_INFINITY;
        float top = Float.NEGATIVE_INFINITY;
        for (Vec2 point : points) {
            left = Math.min(left, point.x());
            bottom = Math.min(bottom, point.y());
            right = Math.max(right, point.x());
            top = Math.max(top, point.y());
        }
        return new Rect(left, bottom, right - left, top - bottom);
    }

    /** Turns a point clockwise about (0, 0), with y up. */
    static Vec2 turned(Vec2 point, float degrees) {
        float sine = sine(degrees);
        float cosine = sine(degrees + 90.0);
        return new Vec2(point.x() * cosine + point.y() * sine, point.y() * cosine - point.x() * sine);
    }

    private static List<Vec2> rounded(float width, float height, float radiusX, float radiusY) {
        List<Vec2> points = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            float centerX = quarter < 2 ? width - radiusX : radiusX;
            float centerY = quarter == 0 || quarter == 3 ? height - radiusY : radiusY;
            // A quarter ends where the next begins, unless a straight side lies between them.
            boolean sideFollows = quarter % 2 == 0 ? height > 2 * radiusY : width > 2 * radiusX;
            for (int step = 0; step < STEPS_IN_A_QUARTER + (sideFollows ? 1 : 0); step++) {
                double degrees = 90.0 * quarter + 90.0 * step / STEPS_IN_A_QUARTER;
                points.add(new Vec2(centerX + radiusX * sine(degrees), centerY + radiusY * sine(degrees + 90)));
            }
        }
        return points;
    }

    /** It is exactly 0 at half turns, so that a shape turned by a right angle still meets its neighbours. */
    private static float sine(double degrees) {
        return degrees % 180 == 0 ? 0 : (float) StrictMath.sin(Math.toRadians(degrees));
    }
}
