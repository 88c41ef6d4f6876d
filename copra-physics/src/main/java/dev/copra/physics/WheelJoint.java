package dev.copra.physics;

import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.geometry.Vector2;

/** Mounts a wheel on a vehicle. The wheel turns about its centre, and moves along one line on a spring. */
public final class WheelJoint extends PhysicsJoint {
    private final Vec2 axis;
    private Motor motor = Motor.NONE;
    private Spring spring = new Spring(5, 0.7f);

    /** Makes a joint whose spring works up and down. */
    public WheelJoint(PhysicsBody vehicle, PhysicsBody wheel) {
        this(vehicle, wheel, 0, 1);
    }

    /** Makes a joint whose spring works along a direction in the world's space. */
    public WheelJoint(PhysicsBody vehicle, PhysicsBody wheel, float axisX, float axisY) {
        super(vehicle, null, wheel, null);
        axis = Check.direction(axisX, axisY, "wheel's axis");
    }

    /** Turns the wheel, in clockwise degrees a second, with at most this torque. A torque of 0 lets it roll. */
    public WheelJoint setMotor(float degreesPerSecond, float maxTorque) {
        motor = motor.with(degreesPerSecond, maxTorque);
        changed();
        return this;
    }

    /** Sets the suspension, which has a frequency of 5 and a damping of 0.7 at first. See {@link DistanceJoint#setSpring}. */
    public WheelJoint setSpring(float frequency, float damping) {
        spring = new Spring(frequency, damping);
        changed();
        return this;
    }

    @Override
    Joint<Rigid> create(Rigid a, Rigid b) {
        return new org.dyn4j.dynamics.joint.WheelJoint<>(a, b, fixAnchors(), new Vector2(axis.x(), axis.y()));
    }

    @Override
    void configure(Joint<Rigid> joint) {
        var mount = (org.dyn4j.dynamics.joint.WheelJoint<Rigid>) joint;
        motor.turn(mount);
        spring.applyTo(mount);
        // With no spring, the limits of 0 hold the wheel in place.
        mount.setLimitsEnabled(spring.frequency() == 0);
    }
}
