package dev.copra.physics;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/** Finds a world's shapes by where they are. */
final class Queries {
    /** The radius that stands for a point. */
    private static final double SPECK = 1e-4;

    private final Simulation simulation;
    private final Gjk gjk = new Gjk();
    private final Sat sat = new Sat();

    Queries(Simulation simulation) {
        this.simulation = simulation;
    }

    List<RayHit> along(Vec2 from, Vec2 to, int categories) {
        List<RayHit> hits = new ArrayList<>();
        Vector2 direction = new Vector2((double) to.x() - from.x(), (double) to.y() - from.y());
        double length = direction.normalize();
        if (length == 0) {
            return hits;
        }
        Ray ray = new Ray(new Vector2(from.x(), from.y()), direction);
        Raycast cast = new Raycast();
        for (var near = simulation.getBroadphaseDetector().raycastIterator(ray, length); near.hasNext(); ) {
            Part part = (Part) near.next().getFixture();
            PhysicsShape shape = part.owner;
            Transform at = shape.body().rigid.getTransform();
            if (isWanted(shape, categories)
                    && !shape.isSensor()
                    && !(part.getShape() instanceof Edge edge && edge.hides(at, from.x(), from.y()))
                    && gjk.raycast(ray, length, part.getShape(), at, cast)
                    && !isSolidAt(shape, ray.getStart())) {
                hits.add(hitOf(shape, cast, direction));
            }
        }
        hits.sort(Comparator.comparingDouble(RayHit::distance));
        List<PhysicsShape> entered = new ArrayList<>();
        hits.removeIf(hit -> !addOnce(entered, hit.shape()));
        return hits;
    }

    List<PhysicsShape> at(Vec2 point, int categories) {
        return near(point, 0, categories);
    }

    List<PhysicsShape> near(Vec2 point, double radius, int categories) {
        return overlapping(new Circle(Math.max(radius, SPECK)), point.x(), point.y(), categories);
    }

    List<PhysicsShape> in(Rect area, int categories) {
        Convex box = new org.dyn4j.geometry.Rectangle(Math.max(area.width(), SPECK), Math.max(area.height(), SPECK));
        return overlapping(box, area.centerX(), area.centerY(), categories);
    }

    private List<PhysicsShape> overlapping(Convex area, double x, double y, int categories) {
        Transform at = new Transform();
        at.translate(x, y);
        List<PhysicsShape> found = new ArrayList<>();
        for (var near = simulation.getBroadphaseDetector().detectIterator(area.createAABB(at)); near.hasNext(); ) {
            CollisionItem<Rigid, BodyFixture> item = near.next();
            Part part = (Part) item.getFixture();
            if (isWanted(part.owner, categories)
                    && sat.detect(area, at, part.getShape(), item.getBody().getTransform())) {
                addOnce(found, part.owner);
            }
        }
        addLandAround(x, y, categories, found);
        return found;
    }

    /** Terrain is only edges. A point is in its land if an odd number of them pass above it. */
    private void addLandAround(double x, double y, int categories, List<PhysicsShape> found) {
        List<PhysicsShape> odd = new ArrayList<>();
        AABB above = new AABB(x, y, x, Float.MAX_VALUE);
        for (var near = simulation.getBroadphaseDetector().detectIterator(above); near.hasNext(); ) {
            CollisionItem<Rigid, BodyFixture> item = near.next();
            Part part = (Part) item.getFixture();
            if (part.getShape() instanceof Edge edge && edge.boundsLand && isWanted(part.owner, categories)) {
                Vector2 p = item.getBody().getWorldPoint(edge.getPoint1());
                Vector2 q = item.getBody().getWorldPoint(edge.getPoint2());
                boolean passes = (p.x <= x) != (q.x <= x) && p.y + (x - p.x) / (q.x - p.x) * (q.y - p.y) > y;
                if (passes && !odd.remove(part.owner)) {
                    odd.add(part.owner);
                }
            }
        }
        for (PhysicsShape shape : odd) {
            addOnce(found, shape);
        }
    }

    /** A ray that starts in one part of a concave polygon must not hit the next. */
    private static boolean isSolidAt(PhysicsShape shape, Vector2 point) {
        if (shape.figure instanceof Figure.Solid) {
            for (Part part : shape.parts) {
                if (part.getShape().contains(point, shape.body().rigid.getTransform())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static RayHit hitOf(PhysicsShape shape, Raycast cast, Vector2 direction) {
        Vector2 point = cast.getPoint();
        Vector2 normal = cast.getNormal().getNormalized();
        double facing = normal.dot(direction) > 0 ? -1 : 1;
        return new RayHit(
                shape,
                new Vec2((float) point.x, (float) point.y),
                new Vec2((float) (facing * normal.x) + 0f, (float) (facing * normal.y) + 0f),
                (float) cast.getDistance());
    }

    private static boolean isWanted(PhysicsShape shape, int categories) {
        return (shape.getCategory() & categories) != 0 && shape.body().isEnabled();
    }

    private static boolean addOnce(List<PhysicsShape> shapes, PhysicsShape shape) {
        return !shapes.contains(shape) && shapes.add(shape);
    }
}
