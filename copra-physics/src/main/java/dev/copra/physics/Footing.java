package dev.copra.physics;

import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** What a body stands on, and how it walks there. Up is against gravity, and right is a quarter turn clockwise of it. */
final class Footing {
    private static final double DEFAULT_MAX_SLOPE = 50;

    /** The cosine of the steepest slope that is ground. */
    double leastUpright = Math.cos(Math.toRadians(DEFAULT_MAX_SLOPE));

    boolean walking;
    double speed;

    /** Set from a call to drop until the next search for contacts. */
    boolean dropping;

    /** How far down to look for the ground after this step, so as to keep to it over a crest. */
    double stepDown;

    @Nullable
    PhysicsShape ground;

    double normalX;
    double normalY;

    private final Rigid rigid;
    private double pointX;
    private double pointY;
    private boolean hadGround;
    private boolean blockedLeft;
    private boolean blockedRight;

    Footing(Rigid rigid) {
        this.rigid = rigid;
    }

    void beginSearch() {
        hadGround = ground != null;
        ground = null;
        blockedLeft = false;
        blockedRight = false;
    }

    /** Considers a solid contact, whose normal points towards this body. */
    void offer(Simulation simulation, PhysicsShape shape, Meeting contact, double x, double y) {
        double upright = simulation.upward(x, y);
        double rightward = simulation.rightward(x, y);
        if (upright < leastUpright) {
            // Pressing on against a steep slope would drive a walker up it.
            if (upright > 0.01 && !shape.body().isDynamic()) {
                blockedLeft |= rightward > 0;
                blockedRight |= rightward < 0;
            }
            return;
        }
        boolean takingOff = !hadGround && contact.closingSpeed < -simulation.tolerances.slow();
        if (!takingOff && (ground == null || isBetter(simulation, x, y))) {
            ground = shape;
            normalX = x;
            normalY = y;
            pointX = contact.pointX;
            pointY = contact.pointY;
        }
    }

    /** Gives up the ground at once if the game has sent the body off it, so that a jump cannot be taken twice. */
    void leaveIfLaunched(Tolerances tolerances) {
        if (partingSpeed() > tolerances.slow()) {
            ground = null;
        }
    }

    /** Gives up the ground if an acceleration overcomes gravity. */
    void leaveIfLifted(double x, double y) {
        Binding binding = rigid.body.binding;
        if (binding != null) {
            Vector2 gravity = binding.world.simulation.getGravity();
            double scale = rigid.getGravityScale();
            if ((x + gravity.x * scale) * normalX + (y + gravity.y * scale) * normalY > 0) {
                ground = null;
            }
        }
    }

    /** Returns how fast the body is leaving its ground. */
    double partingSpeed() {
        if (ground == null) {
            return 0;
        }
        Rigid below = ground.body().rigid;
        Vector2 velocity = rigid.getLinearVelocity();
        return (velocity.x - below.velocityXAt(pointY)) * normalX + (velocity.y - below.velocityYAt(pointX)) * normalY;
    }

    /** Sets a walker's velocity for the coming step. */
    void stride(Simulation simulation, double seconds) {
        stepDown = 0;
        if (!walking || !rigid.isDynamic() || !rigid.isEnabled()) {
            return;
        }
        double pace = (speed > 0 ? blockedRight : blockedLeft) ? 0 : speed;
        Vector2 velocity = rigid.getLinearVelocity();
        if (ground == null) {
            double change = pace - simulation.rightward(velocity.x, velocity.y);
            if (pace != 0 || !(blockedLeft || blockedRight)) {
                velocity.add(simulation.upY * change, -simulation.upX * change);
            }
            rigid.wake();
            return;
        }
        Rigid below = ground.body().rigid;
        if (pace != 0 || below.isKinematic()) {
            rigid.wake();
        }
        if (!rigid.isAtRest()) {
            // Takes off in advance what gravity will add along the slope.
            Vector2 gravity = simulation.getGravity();
            double along = pace - (gravity.x * normalY - gravity.y * normalX) * rigid.getGravityScale() * seconds;
            // The speed of a landing is left for the contact to take, which may bounce.
            double into = Math.min(0, partingSpeed());
            velocity.set(
                    below.velocityXAt(pointY) + normalY * along + normalX * into,
                    below.velocityYAt(pointX) - normalX * along + normalY * into);
            stepDown = 2 * Math.abs(pace) * seconds + simulation.tolerances.shortMove();
        }
    }

    /** Of two grounds, a walker takes the one that rises ahead, and any other body the flatter. */
    private boolean isBetter(Simulation simulation, double x, double y) {
        return walking && speed != 0
                ? simulation.rightward(x - normalX, y - normalY) * speed < 0
                : simulation.upward(x - normalX, y - normalY) > 0;
    }
}
