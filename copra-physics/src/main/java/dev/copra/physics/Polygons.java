package dev.copra.physics;

import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;
import org.dyn4j.geometry.decompose.EarClipping;

/** Checks, tidies and divides the outlines that games give. */
final class Polygons {
    /** Points nearer than this, in design units, are one point. */
    private static final double SAME = 1e-4;

    private Polygons() {}

    /**
     * Returns a polygon anticlockwise, without repeated points or points along a straight side.
     *
     * @param name begins the error's message
     * @throws IllegalArgumentException if it encloses no area or crosses itself
     */
    static List<Vec2> simple(List<Vec2> points, String name) {
        List<Vec2> distinct = distinct(points, true, name);
        if (distinct.size() < 3) {
            throw new IllegalArgumentException(name + " needs at least 3 different points, but has " + distinct.size()
                    + ": " + describe(distinct) + ". For a line, use a chain.");
        }
        if (isStraight(distinct)) {
            throw new IllegalArgumentException(name + " has no area, because its points lie on one line: "
                    + describe(distinct) + ". For a line, use a chain.");
        }
        List<Vec2> corners = corners(distinct, true, SAME);
        requireNoCrossing(corners, name);
        if (area(corners) < 0) {
            Collections.reverse(corners);
        }
        return corners;
    }

    /** Returns the corners of an open or closed line, which may cross itself. */
    static List<Vec2> line(List<Vec2> points, boolean closed) {
        String name = closed ? "A loop" : "A chain";
        List<Vec2> distinct = distinct(points, closed, name);
        int least = closed ? 3 : 2;
        if (distinct.size() < least) {
            throw new IllegalArgumentException(name + " needs at least " + least + " different points, but has "
                    + distinct.size() + ": " + describe(distinct) + ".");
        }
        return corners(distinct, closed, SAME);
    }

    /** Divides what {@link #simple} returned into convex parts. */
    static List<List<Vec2>> convexParts(List<Vec2> polygon) {
        if (isConvex(polygon)) {
            return List.of(polygon);
        }
        Vector2[] vertices = new Vector2[polygon.size()];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = new Vector2(polygon.get(i).x(), polygon.get(i).y());
        }
        List<List<Vec2>> parts = new ArrayList<>();
        for (Convex convex : new EarClipping().decompose(vertices)) {
            List<Vec2> part = new ArrayList<>();
            for (Vector2 vertex : ((Wound) convex).getVertices()) {
                part.add(new Vec2((float) vertex.x, (float) vertex.y));
            }
            parts.add(corners(part, true, SAME));
        }
        return parts;
    }

    /** Drops each point that lies within {@code tolerance} of the straight way from the corner before to the one after. */
    static List<Vec2> corners(List<Vec2> points, boolean closed, double tolerance) {
        int count = points.size();
        // A loop is opened at an extreme point, which is sure to be a corner.
        int first = closed ? points.indexOf(Collections.min(points, Polygons::byPlace)) : 0;
        List<Vec2> path = new ArrayList<>(count + 1);
        for (int i = 0; i < (closed ? count + 1 : count); i++) {
            path.add(points.get((first + i) % count));
        }
        boolean[] kept = keepByDouglasPeucker(path, tolerance);
        List<Vec2> corners = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (kept[i]) {
                corners.add(path.get(i));
            }
        }
        dropStraightPoints(corners, closed, tolerance);
        return corners;
    }

    static List<Vec2> rectangle(float left, float bottom, float right, float top) {
        return List.of(new Vec2(left, bottom), new Vec2(right, bottom), new Vec2(right, top), new Vec2(left, top));
    }

    /** Returns the area, which is negative if the points run clockwise. */
    static double area(List<Vec2> points) {
        double twice = 0;
        for (int i = 2; i < points.size(); i++) {
            twice += turn(points.get(0), points.get(i - 1), points.get(i));
        }
        return twice / 2;
    }

    private static boolean[] keepByDouglasPeucker(List<Vec2> path, double tolerance) {
        int last = path.size() - 1;
        boolean[] kept = new boolean[path.size()];
        kept[0] = true;
        kept[last] = true;
        int from = 0;
        while (from < last) {
            int to = from + 1;
            while (!kept[to]) {
                to++;
            }
            int farthest = -1;
            double most = tolerance;
            for (int i = from + 1; i < to; i++) {
                double distance = distance(path.get(i), path.get(from), path.get(to));
                if (distance > most) {
                    most = distance;
                    farthest = i;
                }
            }
            if (farthest < 0) {
                from = to;
            } else {
                kept[farthest] = true;
            }
        }
        return kept;
    }

    /** Douglas and Peucker's method may keep a point in the middle of a side that is parallel to one of its chords. */
    private static void dropStraightPoints(List<Vec2> points, boolean closed, double tolerance) {
        for (int i = points.size() - (closed ? 1 : 2); i > 0 && points.size() > 2; i--) {
            if (distance(points.get(i), points.get(i - 1), points.get((i + 1) % points.size())) <= tolerance) {
                points.remove(i);
            }
        }
    }

    private static int byPlace(Vec2 p, Vec2 q) {
        return p.x() != q.x() ? Float.compare(p.x(), q.x()) : Float.compare(p.y(), q.y());
    }

    private static List<Vec2> distinct(List<Vec2> points, boolean closed, String name) {
        List<Vec2> distinct = new ArrayList<>(points.size());
        for (Vec2 point : points) {
            if (!Float.isFinite(point.x()) || !Float.isFinite(point.y())) {
                throw new IllegalArgumentException(name + " has a point that is not finite: " + describe(point) + ".");
            }
            if (distinct.isEmpty() || point.distanceTo(distinct.get(distinct.size() - 1)) > SAME) {
                distinct.add(point);
            }
        }
        int last = distinct.size() - 1;
        if (closed && last > 0 && distinct.get(0).distanceTo(distinct.get(last)) <= SAME) {
            distinct.remove(last);
        }
        return distinct;
    }

    private static boolean isStraight(List<Vec2> points) {
        Vec2 start = points.get(0);
        Vec2 end = Collections.max(points, (p, q) -> Float.compare(start.distanceTo(p), start.distanceTo(q)));
        for (Vec2 point : points) {
            if (Math.abs(turn(start, end, point)) > 2 * SAME * start.distanceTo(end)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isConvex(List<Vec2> points) {
        int count = points.size();
        for (int i = 0; i < count; i++) {
            if (turn(points.get(i), points.get((i + 1) % count), points.get((i + 2) % count)) < 0) {
                return false;
            }
        }
        return true;
    }

    private static void requireNoCrossing(List<Vec2> points, String name) {
        int count = points.size();
        for (int i = 0; i < count; i++) {
            Vec2 p = points.get(i);
            Vec2 q = points.get((i + 1) % count);
            for (int j = i + 2; j < (i == 0 ? count - 1 : count); j++) {
                Vec2 r = points.get(j);
                Vec2 s = points.get((j + 1) % count);
                if (meet(p, q, r, s)) {
                    throw new IllegalArgumentException(name + " crosses or touches itself: the side from " + describe(p)
                            + " to " + describe(q) + " meets the side from " + describe(r) + " to " + describe(s)
                            + ". List the points in order around the outline, or make it two polygons.");
                }
            }
        }
    }

    private static boolean meet(Vec2 p, Vec2 q, Vec2 r, Vec2 s) {
        return (turn(p, q, r) * turn(p, q, s) < 0 && turn(r, s, p) * turn(r, s, q) < 0)
                || Math.min(distance(r, p, q), distance(s, p, q)) <= SAME
                || Math.min(distance(p, r, s), distance(q, r, s)) <= SAME;
    }

    /** Returns twice the area of a triangle, which is positive if it runs anticlockwise. */
    private static double turn(Vec2 p, Vec2 q, Vec2 r) {
        return ((double) q.x() - p.x()) * ((double) r.y() - p.y())
                - ((double) q.y() - p.y()) * ((double) r.x() - p.x());
    }

    private static double distance(Vec2 point, Vec2 from, Vec2 to) {
        double alongX = (double) to.x() - from.x();
        double alongY = (double) to.y() - from.y();
        double x = (double) point.x() - from.x();
        double y = (double) point.y() - from.y();
        double squared = alongX * alongX + alongY * alongY;
        double part = squared == 0 ? 0 : Math.max(0, Math.min(1, (x * alongX + y * alongY) / squared));
        x -= part * alongX;
        y -= part * alongY;
        return Math.sqrt(x * x + y * y);
    }

    private static String describe(List<Vec2> points) {
        int shown = Math.min(points.size(), 4);
        StringBuilder text = new StringBuilder(points.isEmpty() ? "none" : "");
        for (int i = 0; i < shown; i++) {
            text.append(i == 0 ? "" : ", ").append(describe(points.get(i)));
        }
        return text + (shown < points.size() ? " and more" : "");
    }

    private static String describe(Vec2 point) {
        return "(" + point.x() + ", " + point.y() + ")";
    }
}
