package dev.copra.physics;

import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.PrismaticJoint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Lets the second body slide along a line that is fixed to the first, without turning: a piston, a lift, a plunger. */
public final class SliderJoint extends PhysicsJoint {
    private final Vec2 axis;
    private Motor motor = Motor.NONE;
    private Spring spring = Spring.NONE;
    private @Nullable Vec2 limits;

    /** The line runs through the second body's centre, in this direction. */
    public SliderJoint(PhysicsBody a, PhysicsBody b, float axisX, float axisY) {
        super(a, null, b, null);
        axis = Check.direction(axisX, axisY, "slider's axis");
    }

    /** Limits the travel along the axis, in units from where it started. */
    public SliderJoint setLimits(float least, float most) {
        Check.range(least, most, "slider's range");
        limits = new Vec2(least, most);
        changed();
        return this;
    }

    /** Drives the second body along the axis, in units a second, with at most this force. A force of 0 lets it go. */
    public SliderJoint setMotor(float speed, float maxForce) {
        motor = motor.with(speed, maxForce);
        changed();
        return this;
    }

    /** Pulls the second body back to where it started. See {@link DistanceJoint#setSpring}. */
    public SliderJoint setSpring(float frequency, float damping) {
        spring = new Spring(frequency, damping);
        changed();
        return this;
    }

    /** Returns how far the second body has gone along the axis. */
    public float getTravel() {
        return held() instanceof PrismaticJoint<Rigid> joint ? (float) joint.getLinearTranslation() : 0;
    }

    @Override
    Joint<Rigid> create(Rigid a, Rigid b) {
        return new PrismaticJoint<>(a, b, fixAnchors(), new Vector2(axis.x(), axis.y()));
    }

    @Override
    void configure(Joint<Rigid> joint) {
        PrismaticJoint<Rigid> slider = (PrismaticJoint<Rigid>) joint;
        motor.slide(slider);
        spring.applyTo(slider);
        if (limits != null) {
            slider.setLimitsEnabled(limits.x(), limits.y());
        }
    }
}
