package dev.copra.physics;

import org.dyn4j.geometry.Segment;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** One edge of a chain. It knows which way its neighbours lead, so that nothing catches on the joins. */
final class Edge extends Segment {
    /** The direction from the first point to the second. Like the others here, it has a length of 1. */
    final Vector2 direction;

    /** The direction in which the chain leaves the first point, or null if it ends there. */
    final @Nullable Vector2 fromStart;

    final @Nullable Vector2 fromEnd;

    /** Whether land lies on its left, so that only its right side is a surface. */
    final boolean boundsLand;

    Edge(@Nullable Vector2 before, Vector2 start, Vector2 end, @Nullable Vector2 after, boolean boundsLand) {
        super(start, end);
        this.boundsLand = boundsLand;
        direction = start.to(end).getNormalized();
        fromStart = before == null ? null : start.to(before).getNormalized();
        fromEnd = after == null ? null : end.to(after).getNormalized();
    }

    /** Returns how far to the right of the edge's line a point in the world is. */
    double distanceRight(Transform transform, double x, double y) {
        double offsetX = x - transform.getTransformedX(getPoint1());
        double offsetY = y - transform.getTransformedY(getPoint1());
        return Narrowphase.along(direction, transform, -offsetY, offsetX);
    }

    /** Tells whether a point in the world is on the side where the edge is no surface. */
    boolean hides(Transform transform, double x, double y) {
        return boundsLand && distanceRight(transform, x, y) < 0;
    }
}
