package dev.copra.physics;

import dev.copra.scene.Node;

/** Two shapes that touch, however many of their parts do. Meetings are pooled. */
@SuppressWarnings("NullAway.Init") // Each use begins with open().
final class Meeting {
    // The bodies and nodes are kept here because the end of a meeting is told after they may have been taken apart.
    PhysicsShape shapeA;
    PhysicsShape shapeB;
    PhysicsBody bodyA;
    PhysicsBody bodyB;
    Node nodeA;
    Node nodeB;

    double pointX;
    double pointY;

    /** Points from B to A. */
    double normalX;

    double normalY;
    double closingSpeed;

    /** The last search that found the shapes touching. */
    long search;

    /** Whether the masks had the world's listeners hear of its beginning, and so of its end. */
    boolean reported;

    boolean announced;
    boolean ignored;
    boolean ended;

    /** Whether it ended because a shape left the world. */
    boolean broken;

    void open(PhysicsShape a, PhysicsShape b) {
        shapeA = a;
        shapeB = b;
        bodyA = a.body();
        bodyB = b.body();
        nodeA = bodyA.getOwner();
        nodeB = bodyB.getOwner();
        reported = a.reports(b);
        announced = false;
        ignored = false;
        ended = false;
        broken = false;
        a.meetings.add(this);
        b.meetings.add(this);
    }

    /** Notes a point of contact, with the normal that points towards {@code shape}. */
    void locate(PhysicsShape shape, double x, double y, double towardsX, double towardsY) {
        pointX = x;
        pointY = y;
        normalX = shape == shapeA ? towardsX : -towardsX;
        normalY = shape == shapeA ? towardsY : -towardsY;
        closingSpeed = closingSpeed(bodyA.rigid, bodyB.rigid, x, y, normalX, normalY);
    }

    /** Returns how fast two bodies approach at a point, given the normal that points towards the first. */
    static double closingSpeed(Rigid a, Rigid b, double x, double y, double towardsX, double towardsY) {
        return (b.velocityXAt(y) - a.velocityXAt(y)) * towardsX + (b.velocityYAt(x) - a.velocityYAt(x)) * towardsY;
    }

    void end() {
        ended = true;
        shapeA.meetings.remove(this);
        shapeB.meetings.remove(this);
    }

    PhysicsBody otherThan(PhysicsBody body) {
        return body == bodyA ? bodyB : bodyA;
    }

    /** Lets go of the game's objects, so that the pool keeps none alive. */
    @SuppressWarnings("NullAway")
    void clear() {
        shapeA = null;
        shapeB = null;
        bodyA = null;
        bodyB = null;
        nodeA = null;
        nodeB = null;
    }
}
