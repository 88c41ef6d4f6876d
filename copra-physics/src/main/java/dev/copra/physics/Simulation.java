package dev.copra.physics;

import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.collision.broadphase.BroadphaseDetectorDecoratorAdapter;
import org.dyn4j.collision.broadphase.CollisionItemAABBProducer;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseFilter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.world.ManifoldCollisionData;
import org.dyn4j.world.World;
import org.dyn4j.world.WorldCollisionData;
import org.dyn4j.world.listener.CollisionListenerAdapter;

/**
 * dyn4j's world, set up for design units. No game code runs inside it.
 *
 * <p>Its own continuous collision is off, and {@link Sweeper} does that work. dyn4j's visits bodies in identity-hash
 * order, and passes over any two that already touch, so a ball that rolls on a level's floor would fly through its walls.
 */
final class Simulation extends World<Rigid> {
    private static final int VELOCITY_ITERATIONS = 8;
    private static final int POSITION_ITERATIONS = 3;

    final Tolerances tolerances;
    final ContactBook contacts = new ContactBook(this);

    /** The direction against gravity, or that of the y axis if there is none. */
    double upX;

    double upY = 1;

    /** Whether something has changed since contacts were last found. */
    boolean stale;

    private final Sweeper sweeper = new Sweeper(this);
    private boolean stepping;

    Simulation(Tolerances tolerances) {
        this.tolerances = tolerances;
        double size = tolerances.size();
        settings.setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        settings.setLinearTolerance(tolerances.slop());
        settings.setMaximumLinearCorrection(Settings.DEFAULT_MAXIMUM_LINEAR_CORRECTION * size);
        settings.setMaximumWarmStartDistance(Settings.DEFAULT_MAXIMUM_WARM_START_DISTANCE * size);
        settings.setMaximumAtRestLinearVelocity(Settings.DEFAULT_MAXIMUM_AT_REST_LINEAR_VELOCITY * size);
        settings.setMaximumTranslation(1000 * size);
        settings.setMaximumRotation(Double.MAX_VALUE);
        setIterations(VELOCITY_ITERATIONS, POSITION_ITERATIONS);
        setBroadphaseDetector(new CollisionItemBroadphaseDetectorAdapter<>(new OnDemand(new DynamicAABBTree<>(
                new CollisionItemBroadphaseFilter<>(),
                new CollisionItemAABBProducer<>(),
                new StaticValueAABBExpansionMethod<>(size / 5)))));
        broadphaseDetector.setUpdateTrackingEnabled(true);
        setBroadphaseCollisionDataFilter((a, partA, b, partB) -> mayMeet(a, (Part) partA, b, (Part) partB));
        setNarrowphaseDetector(new Narrowphase(tolerances));
        addCollisionListener(new CollisionListenerAdapter<>() {
            @Override
            public boolean collision(ManifoldCollisionData<Rigid, BodyFixture> overlap) {
                return contacts.record((PartPair) overlap);
            }
        });
        setUpdateRequired(false);
    }

    void setIterations(int velocity, int position) {
        settings.setVelocityConstraintSolverIterations(velocity);
        settings.setPositionConstraintSolverIterations(position);
    }

    void changeGravity(double x, double y) {
        if (x == gravity.x && y == gravity.y) {
            return;
        }
        setGravity(x, y);
        double strength = gravity.getMagnitude();
        upX = strength == 0 ? 0 : -x / strength;
        upY = strength == 0 ? 1 : -y / strength;
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).wake();
        }
    }

    double upward(double x, double y) {
        return x * upX + y * upY;
    }

    double rightward(double x, double y) {
        return x * upY - y * upX;
    }

    /** Notes that the game has moved or changed a body, and wakes it and what it touches. */
    void disturb(Rigid rigid) {
        stale = true;
        rigid.wake();
        broadphaseDetector.update(rigid);
        contacts.wakeAround(rigid.body);
    }

    /** Finds the contacts again, if they are stale. */
    void refresh() {
        if (stale) {
            detect();
        }
    }

    /** Solves the contacts that were last found, moves the bodies, and finds the new contacts. */
    void advance(double seconds) {
        stepping = true;
        step(1, seconds);
    }

    /** Tells whether two parts affect each other, or anyone could hear of it if they touch. */
    boolean mayMeet(Rigid a, Part partA, Rigid b, Part partB) {
        if (!a.isEnabled() || !b.isEnabled() || (partA.thickness == 0 && partB.thickness == 0)) {
            return false;
        }
        PhysicsShape first = partA.owner;
        PhysicsShape second = partB.owner;
        boolean scenery = a.body.getType() == BodyType.STATIC
                && b.body.getType() == BodyType.STATIC
                && !first.isSensor()
                && !second.isSensor();
        return (first.reports(second) || (first.matches(second) && !scenery))
                && (a.body.joints.isEmpty() || isJointCollisionAllowed(a, b));
    }

    @Override
    protected void detect() {
        contacts.beginSearch();
        if (stepping) {
            stepping = false;
            finishMoves();
        }
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).body.footing.beginSearch();
        }
        super.detect();
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).body.footing.dropping = false;
        }
        contacts.endSearch();
        stale = false;
    }

    @Override
    protected WorldCollisionData<Rigid> createCollisionData(CollisionPair<CollisionItem<Rigid, BodyFixture>> pair) {
        return new PartPair(pair);
    }

    private void finishMoves() {
        for (int i = 0; i < bodies.size(); i++) {
            Rigid rigid = bodies.get(i);
            rigid.countTurn();
            if (rigid.isEnabled() && !rigid.isStatic() && !rigid.isAtRest()) {
                if (rigid.isDynamic()) {
                    rigid.body.motion.limitSpeed();
                    sweeper.stopAtScenery(rigid);
                    sweeper.keepToGround(rigid);
                }
                broadphaseDetector.update(rigid);
            }
        }
        for (int i = 0; i < bodies.size(); i++) {
            Rigid rigid = bodies.get(i);
            if (rigid.isBullet() && rigid.isDynamic() && rigid.isEnabled()) {
                sweeper.finishShot(rigid);
                broadphaseDetector.update(rigid);
            }
        }
    }

    /** Updates only the bodies that it is told to. dyn4j would measure every edge of a level again in every step. */
    private static final class OnDemand extends BroadphaseDetectorDecoratorAdapter<CollisionItem<Rigid, BodyFixture>> {
        OnDemand(BroadphaseDetector<CollisionItem<Rigid, BodyFixture>> tree) {
            super(tree);
        }

        @Override
        public void update() {}
    }
}
