package dev.copra.physics;

/** A body's place in a world. It carries the game's changes from the node to the body, and the body's motion back. */
final class Binding {
    final PhysicsWorld world;
    final PhysicsBody body;
    final NodePose pose;
    final int depth;

    private final Rigid rigid;
    private final Simulation simulation;

    /** Where a kinematic body's node was as the last frame ended. */
    private double frameX;

    private double frameY;
    private double frameDegrees;

    /** How fast that node has moved since. */
    private double rateX;

    private double rateY;
    private double rateDegrees;

    /** Set until the first frame is over. A node is often put in place just after it is added, which is no motion. */
    private boolean fresh = true;

    Binding(PhysicsWorld world, PhysicsBody body) {
        this.world = world;
        this.body = body;
        rigid = body.rigid;
        simulation = world.simulation;
        pose = new NodePose(body.getOwner(), world.getOwner());
        depth = pose.depth();
        pose.read();
        placeAtNode();
    }

    /** Tells whether the node is still as deep in the tree, by which the world orders its bodies. */
    boolean isInPlace() {
        return pose.depth() == depth;
    }

    /** Takes up whatever the game has done to the node, or to those above it. */
    void pull() {
        double x = pose.x;
        double y = pose.y;
        double degrees = pose.degrees;
        if (pose.read()) {
            body.buildShapes();
        }
        if (rigid.isEnabled() != body.isEnabled()) {
            rigid.setEnabled(body.isEnabled());
            placeAtNode();
            simulation.disturb(rigid);
        }
        if ((pose.x == x && pose.y == y && pose.degrees == degrees) || glidesFrom(x, y)) {
            return;
        }
        // The node shows a pose between two steps. What the game left alone must not be set back to that.
        if (pose.x != x) {
            rigid.placeX(pose.x);
        }
        if (pose.y != y) {
            rigid.placeY(pose.y);
        }
        if (pose.degrees != degrees) {
            rigid.placeDegrees(pose.degrees);
        }
        if (!body.isDynamic()) {
            placeAtNode();
        }
        simulation.disturb(rigid);
    }

    void beginFrame(double seconds) {
        pull();
        body.motion.applyForces(seconds);
        if (body.getType() != BodyType.KINEMATIC || !rigid.isEnabled() || seconds == 0) {
            return;
        }
        Motion motion = body.motion;
        if (motion.isDriven()) {
            pose.write(
                    pose.x + motion.velocityX() * seconds,
                    pose.y + motion.velocityY() * seconds,
                    pose.degrees + motion.spin() * seconds);
        }
        rateX = (pose.x - frameX) / seconds;
        rateY = (pose.y - frameY) / seconds;
        rateDegrees = shortWay(pose.degrees - frameDegrees) / seconds;
    }

    /**
     * Gives a kinematic body the velocity that takes it, in this step, to where its node will be by then. Aiming at
     * where the node is would make riders shake whenever frames and steps are out of time.
     *
     * @param lead the seconds by which the step will end after this frame
     */
    void aim(double step, double lead) {
        if (body.getType() != BodyType.KINEMATIC) {
            return;
        }
        rigid.setLinearVelocity(
                significant(pose.x + rateX * lead - rigid.x()) / step,
                significant(pose.y + rateY * lead - rigid.y()) / step);
        rigid.setAngularVelocity(
                Rigid.radians(significant(shortWay(pose.degrees + rateDegrees * lead - rigid.degrees))) / step);
        if (rigid.isKinematic()) {
            rigid.wake();
        }
    }

    /** Moves a dynamic body's node to a fraction of the way through the last step. */
    void show(double fraction) {
        if (body.isDynamic() && rigid.isEnabled()) {
            rigid.show(pose, fraction);
        }
    }

    void endFrame(double fraction) {
        show(fraction);
        frameX = pose.x;
        frameY = pose.y;
        frameDegrees = pose.degrees;
        fresh = false;
    }

    void placeAtNode() {
        rigid.placeX(pose.x);
        rigid.placeY(pose.y);
        rigid.placeDegrees(pose.degrees);
        frameX = pose.x;
        frameY = pose.y;
        frameDegrees = pose.degrees;
        rateX = 0;
        rateY = 0;
        rateDegrees = 0;
    }

    private boolean glidesFrom(double x, double y) {
        return body.getType() == BodyType.KINEMATIC
                && !fresh
                && Math.max(Math.abs(pose.x - x), Math.abs(pose.y - y)) < simulation.tolerances.jump();
    }

    /** A rotation that wraps from 359 to 0 has gone on by one degree. */
    private static double shortWay(double degrees) {
        return degrees - 360 * Math.rint(degrees / 360);
    }

    /** Rounding must not keep a body that has arrived, and its riders, awake. */
    private static double significant(double difference) {
        return Math.abs(difference) < 1e-7 ? 0 : difference;
    }
}
