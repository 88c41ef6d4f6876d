package dev.copra.physics;

import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.WorldCollisionData;

/** Two parts that are near each other, and what a one-way platform among them remembers. */
final class PartPair extends WorldCollisionData<Rigid> {
    /** The cosine of the steepest side of a one-way platform that holds anything up. */
    private static final double LEAST_UPRIGHT = 0.5;

    private long lastSearch = -1;
    private boolean holding;
    private boolean dropped;

    PartPair(CollisionPair<CollisionItem<Rigid, BodyFixture>> pair) {
        super(pair);
    }

    /** Tells whether a normal that points away from a one-way platform is on its top. */
    static boolean isTop(Rigid platform, double normalX, double normalY) {
        Transform at = platform.getTransform();
        return normalY * at.getCost() - normalX * at.getSint() >= LEAST_UPRIGHT;
    }

    /** Tells whether the one-way shapes of the pair, if any, let the other through in this search for contacts. */
    boolean letsThrough(Simulation simulation, long search, double closingSpeed) {
        boolean firstIsPlatform = ((Part) getFixture1()).owner.isOneWay();
        boolean secondIsPlatform = ((Part) getFixture2()).owner.isOneWay();
        if (!firstIsPlatform && !secondIsPlatform) {
            return false;
        }
        boolean continued = lastSearch == search - 1;
        lastSearch = search;
        dropped = (continued && dropped)
                || (firstIsPlatform && getBody2().body.footing.dropping)
                || (secondIsPlatform && getBody1().body.footing.dropping);

        Vector2 normal = getManifold().getNormal();
        boolean onTop = (firstIsPlatform && isTop(getBody1(), -normal.x, -normal.y))
                || (secondIsPlatform && isTop(getBody2(), normal.x, normal.y));
        Tolerances tolerances = simulation.tolerances;
        double lastMove = Math.max(0, closingSpeed) * simulation.getTimeStep().getDeltaTime();
        boolean landing =
                closingSpeed > -tolerances.slow() && getPenetration().getDepth() <= tolerances.shortMove() + lastMove;
        holding = onTop && !dropped && (landing || (continued && holding));
        return !holding;
    }
}
