package dev.copra.physics;

import org.dyn4j.collision.narrowphase.NarrowphaseDetector;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;

/** Finds how two parts overlap, and leaves out the overlaps that would make a sliding body catch on a join. */
final class Narrowphase implements NarrowphaseDetector {
    /** The sine of the angle by which a normal may stray and still count as the same. */
    private static final double LEEWAY = 0.02;

    private final Sat sat = new Sat();
    private final double graze;

    Narrowphase(Tolerances tolerances) {
        graze = 3 * tolerances.slop();
    }

    /** Returns the dot product of a body's vector, turned into the world, with a vector in the world. */
    static double along(Vector2 local, Transform transform, double x, double y) {
        double cos = transform.getCost();
        double sin = transform.getSint();
        return (cos * local.x - sin * local.y) * x + (sin * local.x + cos * local.y) * y;
    }

    /** Returns how far a part reaches in a direction of length 1, from the world's origin. */
    static double reach(Convex part, Transform transform, double x, double y) {
        double origin = transform.getTranslationX() * x + transform.getTranslationY() * y;
        if (!(part instanceof Wound wound)) {
            return origin + along(part.getCenter(), transform, x, y) + part.getRadius();
        }
        double most = Double.NEGATIVE_INFINITY;
        for (Vector2 vertex : wound.getVertices()) {
            most = Math.max(most, along(vertex, transform, x, y));
        }
        return origin + most;
    }

    @Override
    public boolean detect(Convex first, Transform firstAt, Convex second, Transform secondAt) {
        return sat.detect(first, firstAt, second, secondAt);
    }

    @Override
    public boolean detect(Convex first, Transform firstAt, Convex second, Transform secondAt, Penetration overlap) {
        if (!sat.detect(first, firstAt, second, secondAt, overlap)) {
            return false;
        }
        Vector2 normal = overlap.getNormal();
        if (first instanceof Edge edge && !smooth(edge, firstAt, second, secondAt, overlap)) {
            return false;
        }
        if (second instanceof Edge edge) {
            normal.negate();
            boolean real = smooth(edge, secondAt, first, firstAt, overlap);
            normal.negate();
            if (!real) {
                return false;
            }
        }
        // A resting box lies a little below the floor's surface, so its corner clips the side of the next slab.
        return depth(first, firstAt, second, secondAt, -normal.y, normal.x) > graze
                && depth(first, firstAt, second, secondAt, normal.y, -normal.x) > graze;
    }

    /** Returns how far the second part must move in a direction to clear the first. */
    private static double depth(
            Convex first, Transform firstAt, Convex second, Transform secondAt, double x, double y) {
        return reach(first, firstAt, x, y) + reach(second, secondAt, -x, -y);
    }

    /** Limits the normal, which points away from the edge, to those that the chain as a whole has at this edge. */
    private static boolean smooth(Edge edge, Transform edgeAt, Convex other, Transform otherAt, Penetration overlap) {
        double centerX = otherAt.getTransformedX(other.getCenter());
        double centerY = otherAt.getTransformedY(other.getCenter());
        if (edge.hides(edgeAt, centerX, centerY)) {
            return false;
        }
        double side = edge.distanceRight(edgeAt, centerX, centerY) < 0 ? -1 : 1;
        double faceX = side * along(edge.direction, edgeAt, 0, 1);
        double faceY = -side * along(edge.direction, edgeAt, 1, 0);
        Vector2 normal = overlap.getNormal();
        double lean = along(edge.direction, edgeAt, normal.x, normal.y);
        if (Math.abs(lean) > LEEWAY) {
            Vector2 neighbour = lean < 0 ? edge.fromStart : edge.fromEnd;
            if (neighbour == null) {
                return true;
            }
            boolean cornerSticksOut = along(neighbour, edgeAt, faceX, faceY) < 0;
            if (cornerSticksOut) {
                return along(neighbour, edgeAt, normal.x, normal.y) <= LEEWAY;
            }
        }
        normal.set(faceX, faceY);
        overlap.setDepth(depth(edge, edgeAt, other, otherAt, faceX, faceY));
        return overlap.getDepth() > 0;
    }
}
