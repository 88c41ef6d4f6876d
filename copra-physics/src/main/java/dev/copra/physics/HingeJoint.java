package dev.copra.physics;

import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.RevoluteJoint;

/** Pins two bodies together at a point, about which they turn: a door, a see-saw, a link of a bridge. */
public final class HingeJoint extends PhysicsJoint {
    private Motor motor = Motor.NONE;
    private boolean limited;
    private float least;
    private float most;

    /** Pins the bodies at a point in the world's space, as they stand when the joint takes hold. */
    public HingeJoint(PhysicsBody a, PhysicsBody b, float x, float y) {
        super(a, Check.point(x, y, "hinge"), b, new Vec2(x, y));
    }

    /** Limits how far the second body turns against the first, in clockwise degrees from where it started. */
    public HingeJoint setLimits(float leastDegrees, float mostDegrees) {
        Check.range(leastDegrees, mostDegrees, "hinge's range");
        limited = mostDegrees - leastDegrees < 360;
        least = leastDegrees;
        most = mostDegrees;
        changed();
        return this;
    }

    /** Turns the second body, in clockwise degrees a second, with at most this torque. A torque of 0 lets it go. */
    public HingeJoint setMotor(float degreesPerSecond, float maxTorque) {
        motor = motor.with(degreesPerSecond, maxTorque);
        changed();
        return this;
    }

    /** Returns how far the second body has turned against the first, from -180 to 180 degrees clockwise. */
    public float getAngle() {
        return held() instanceof RevoluteJoint<Rigid> joint ? Rigid.clockwise(joint.getAngularTranslation()) : 0;
    }

    @Override
    Joint<Rigid> create(Rigid a, Rigid b) {
        return new RevoluteJoint<>(a, b, fixAnchors());
    }

    @Override
    void configure(Joint<Rigid> joint) {
        RevoluteJoint<Rigid> hinge = (RevoluteJoint<Rigid>) joint;
        motor.turn(hinge);
        hinge.setLimitsEnabled(limited);
        if (limited) {
            hinge.setLimits(Rigid.radians(most), Rigid.radians(least));
        }
    }
}
