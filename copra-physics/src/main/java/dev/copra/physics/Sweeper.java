package dev.copra.physics;

import java.util.Collections;
import java.util.Iterator;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Separation;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/** Follows a body's move from start to end, so that nothing thin lies unnoticed between two steps. Turns are left out. */
final class Sweeper {
    private static final int MOST_ADVANCES = 20;
    private static final double MISS = Double.POSITIVE_INFINITY;

    private final Simulation simulation;
    private final Gjk gjk = new Gjk();
    private final Separation separation = new Separation();
    private final AABB path = new AABB(0, 0, 0, 0);
    private final Transform moving = new Transform();
    private final Vector2 normal = new Vector2();
    private final Vector2 point = new Vector2();

    Sweeper(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Takes a body that has just moved back to the first static or kinematic one that should have stopped it. */
    void stopAtScenery(Rigid rigid) {
        if (wentFar(rigid)) {
            stopAtFirstHit(rigid, false);
        }
    }

    /** Does the same for a bullet and dynamic bodies, once those have been stopped by the scenery. */
    void finishShot(Rigid bullet) {
        if (wentFar(bullet)) {
            stopAtFirstHit(bullet, true);
            // What it hit has taken it along, perhaps towards a wall.
            stopAtFirstHit(bullet, false);
            reportPassed(bullet);
        }
    }

    private boolean wentFar(Rigid rigid) {
        double shortMove = Math.min(simulation.tolerances.shortMove(), rigid.thickness / 2);
        return rigid.movedX() * rigid.movedX() + rigid.movedY() * rigid.movedY() > shortMove * shortMove;
    }

    private void stopAtFirstHit(Rigid rigid, boolean dynamic) {
        double x = rigid.movedX();
        double y = rigid.movedY();
        double first = 1;
        double backX = 0;
        double backY = 0;
        for (int i = 0; i < rigid.getFixtureCount(); i++) {
            Part part = rigid.part(i);
            for (var near = near(part, rigid.getPreviousTransform(), x, y); near.hasNext(); ) {
                CollisionItem<Rigid, BodyFixture> item = near.next();
                Rigid other = item.getBody();
                Part obstacle = (Part) item.getFixture();
                if (other.isDynamic() == dynamic && isSolid(rigid, part, other, obstacle)) {
                    double time = timeOfHit(rigid, part, part.core(), other, obstacle, first);
                    if (time == 0 && !part.owner.isOneWay() && !obstacle.owner.isOneWay()) {
                        time = timeOfHit(rigid, part, part.seed(), other, obstacle, first);
                    }
                    if (time > 0 && time < first && isHeld(rigid, part, other, obstacle)) {
                        first = time;
                        backX = (other.movedX() - x) * (1 - time);
                        backY = (other.movedY() - y) * (1 - time);
                    }
                }
            }
        }
        rigid.translate(backX, backY);
    }

    /** Lowers a walker that has just stepped off a crest, or onto a slope that falls away, back onto the ground. */
    void keepToGround(Rigid rigid) {
        Footing footing = rigid.body.footing;
        if (footing.stepDown == 0 || footing.partingSpeed() > simulation.tolerances.slow()) {
            return;
        }
        Transform at = rigid.getTransform();
        double x = -simulation.upX * footing.stepDown;
        double y = -simulation.upY * footing.stepDown;
        double drop = MISS;
        for (int i = 0; i < rigid.getFixtureCount(); i++) {
            Part part = rigid.part(i);
            for (var near = near(part, at, x, y); near.hasNext(); ) {
                CollisionItem<Rigid, BodyFixture> item = near.next();
                Rigid other = item.getBody();
                Part obstacle = (Part) item.getFixture();
                if (isSolid(rigid, part, other, obstacle)) {
                    double time = cast(part, part.core(), at, x, y, obstacle, other.getTransform(), 1);
                    if (time == 0 && !obstacle.owner.isOneWay()) {
                        return;
                    }
                    if (time > 0 && time != MISS && simulation.upward(normal.x, normal.y) >= footing.leastUpright) {
                        drop = Math.min(drop, time * footing.stepDown - overshoot(part, at));
                    }
                }
            }
        }
        if (drop > 0 && drop != MISS) {
            rigid.translate(-simulation.upX * drop, -simulation.upY * drop);
        }
    }

    /** Returns how much higher a part comes to rest on the surface just hit than where its core was stopped. */
    private double overshoot(Part part, Transform at) {
        double rim = Narrowphase.reach(part.getShape(), at, -normal.x, -normal.y)
                - Narrowphase.reach(part.core(), at, -normal.x, -normal.y);
        return (rim - gapOf(part) - simulation.tolerances.slop() / 2) / simulation.upward(normal.x, normal.y);
    }

    /** Makes a contact of each sensor, or other shape that does not stop it, that a bullet has flown through. */
    private void reportPassed(Rigid rigid) {
        for (int i = 0; i < rigid.getFixtureCount(); i++) {
            Part part = rigid.part(i);
            for (var near = near(part, rigid.getPreviousTransform(), rigid.movedX(), rigid.movedY());
                    near.hasNext(); ) {
                CollisionItem<Rigid, BodyFixture> item = near.next();
                Rigid other = item.getBody();
                Part passed = (Part) item.getFixture();
                if (other != rigid
                        && simulation.mayMeet(rigid, part, other, passed)
                        && !part.owner.stops(passed.owner)) {
                    double time = timeOfHit(rigid, part, part.core(), other, passed, 1);
                    if (time > 0 && time != MISS) {
                        simulation
                                .contacts
                                .meet(part.owner, passed.owner)
                                .locate(part.owner, point.x, point.y, normal.x, normal.y);
                    }
                }
            }
        }
    }

    private Iterator<CollisionItem<Rigid, BodyFixture>> near(Part part, Transform from, double x, double y) {
        if (part.thickness == 0) {
            return Collections.emptyIterator();
        }
        part.getShape().computeAABB(from, path);
        AABB.setFromPoints(
                path.getMinX() + Math.min(0, x),
                path.getMinY() + Math.min(0, y),
                path.getMaxX() + Math.max(0, x),
                path.getMaxY() + Math.max(0, y),
                path);
        return simulation.getBroadphaseDetector().detectIterator(path);
    }

    private boolean isSolid(Rigid rigid, Part part, Rigid other, Part obstacle) {
        if (other == rigid || !part.owner.stops(obstacle.owner) || !simulation.mayMeet(rigid, part, other, obstacle)) {
            return false;
        }
        Meeting meeting = ContactBook.find(part.owner, obstacle.owner);
        return meeting == null || !meeting.ignored;
    }

    /** Tells whether the hit just found is one that one-way shapes do not let through. */
    private boolean isHeld(Rigid rigid, Part part, Rigid other, Part obstacle) {
        return (!obstacle.owner.isOneWay() || PartPair.isTop(other, normal.x, normal.y))
                && (!part.owner.isOneWay() || PartPair.isTop(rigid, -normal.x, -normal.y));
    }

    private double timeOfHit(Rigid rigid, Part part, Convex core, Rigid other, Part obstacle, double limit) {
        double x = rigid.movedX() - other.movedX();
        double y = rigid.movedY() - other.movedY();
        return cast(part, core, rigid.getPreviousTransform(), x, y, obstacle, other.getPreviousTransform(), limit);
    }

    /**
     * Returns the fraction of a move at which a part's core reaches an obstacle, and leaves the {@link #point} and the
     * obstacle's {@link #normal}. That is 0 if it is there already, and {@link #MISS} if it is not by {@code limit}.
     */
    private double cast(
            Part part, Convex core, Transform from, double x, double y, Part obstacle, Transform at, double limit) {
        if (obstacle.getShape() instanceof Edge edge
                && edge.hides(at, from.getTransformedX(core.getCenter()), from.getTransformedY(core.getCenter()))) {
            return MISS;
        }
        double gap = gapOf(part);
        double time = 0;
        for (int i = 0; i < MOST_ADVANCES; i++) {
            moving.set(from);
            moving.translate(x * time, y * time);
            if (!gjk.distance(core, moving, obstacle.getShape(), at, separation)) {
                break;
            }
            normal.set(separation.getNormal()).negate();
            point.set(separation.getPoint2());
            double approach = -(x * normal.x + y * normal.y);
            if (approach <= 0) {
                return MISS;
            }
            if (separation.getDistance() < 1.25 * gap) {
                break;
            }
            time += (separation.getDistance() - gap) / approach;
            if (time > limit) {
                return MISS;
            }
        }
        return time;
    }

    /** A core stops a little short, where there is still a direction between it and the obstacle. */
    private static double gapOf(Part part) {
        return part.inset / 4;
    }
}
