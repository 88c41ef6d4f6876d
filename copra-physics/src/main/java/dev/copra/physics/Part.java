package dev.copra.physics;

import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** One convex part of a {@link PhysicsShape}, as dyn4j holds it. */
final class Part extends BodyFixture {
    final PhysicsShape owner;

    /** The radius of the largest circle about its centre that fits in it. An edge has none. */
    final double thickness;

    /** How far {@link #core()} lies inside the part, at the least. */
    final double inset;

    private @Nullable Convex core;
    private @Nullable Convex seed;

    Part(PhysicsShape owner, Convex convex, Tolerances tolerances) {
        super(convex);
        this.owner = owner;
        thickness = thicknessOf(convex);
        inset = Math.min(tolerances.inset(), thickness / 2);
        setRestitutionVelocity(tolerances.slow());
    }

    /** Returns a slightly smaller copy. Where a sweep of that stops, the part itself overlaps, and so makes contact. */
    Convex core() {
        if (core == null) {
            core = shrunk(getShape(), 1 - inset / thickness);
        }
        return core;
    }

    /** Returns a much smaller copy, which keeps a part that is already pressed into a wall from being forced through. */
    Convex seed() {
        if (seed == null) {
            seed = shrunk(getShape(), 0.25);
        }
        return seed;
    }

    private static double thicknessOf(Convex convex) {
        if (!(convex instanceof Polygon polygon)) {
            return convex instanceof Circle ? convex.getRadius() : 0;
        }
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < polygon.getVertices().length; i++) {
            least = Math.min(
                    least, polygon.getCenter().to(polygon.getVertices()[i]).dot(polygon.getNormals()[i]));
        }
        return least;
    }

    private static Convex shrunk(Convex convex, double scale) {
        Vector2 center = convex.getCenter();
        if (convex instanceof Polygon polygon) {
            Vector2[] vertices = new Vector2[polygon.getVertices().length];
            for (int i = 0; i < vertices.length; i++) {
                vertices[i] =
                        center.to(polygon.getVertices()[i]).multiply(scale).add(center);
            }
            return new Polygon(vertices);
        }
        Circle circle = new Circle(convex.getRadius() * scale);
        circle.translate(center);
        return circle;
    }
}
