package dev.copra.physics;

import dev.copra.math.Vec2;
import java.util.Objects;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.PinJoint;

/** Pulls a point of one body towards a target, such as a finger. The body still collides on the way. */
public final class DragJoint extends PhysicsJoint {
    /** The most that it accelerates the body by, in typical sizes a second squared: some thirty times gravity. */
    private static final double STRENGTH = 1000;

    private static final Spring SPRING = new Spring(6, 0.8f);

    /** Takes hold of the body at a point in the world, which is also the first target. */
    public DragJoint(PhysicsBody body, float x, float y) {
        super(body, Check.point(x, y, "point"), body, new Vec2(x, y));
    }

    /** Moves the target to a point in the world's space. */
    public DragJoint setTarget(float x, float y) {
        if (x != anchorB.x() || y != anchorB.y()) {
            anchorB.moveTo(Check.point(x, y, "target"));
            changed();
        }
        return this;
    }

    @Override
    Joint<Rigid> create(Rigid a, Rigid b) {
        return new PinJoint<>(a, anchorA.fix());
    }

    @Override
    void configure(Joint<Rigid> joint) {
        PinJoint<Rigid> pin = (PinJoint<Rigid>) joint;
        PhysicsBody body = getBodyA();
        double size =
                Objects.requireNonNull(body.binding).world.simulation.tolerances.size();
        SPRING.applyTo(pin);
        pin.setMaximumSpringForce(
                STRENGTH * size * (body.isDynamic() ? body.rigid.getMass().getMass() : 1));
        pin.setTarget(anchorB.x(), anchorB.y());
    }
}
