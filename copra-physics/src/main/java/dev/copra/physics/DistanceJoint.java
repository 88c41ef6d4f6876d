package dev.copra.physics;

import dev.copra.math.Vec2;
import org.dyn4j.dynamics.joint.Joint;
import org.jspecify.annotations.Nullable;

/** Keeps two points, one on each body, a distance apart: a rod at first, and a rope or a spring if it is told to be. */
public final class DistanceJoint extends PhysicsJoint {
    private Spring spring = Spring.NONE;
    private @Nullable Vec2 range;
    private float length = Float.NaN;

    /** Joins the bodies' centres. */
    public DistanceJoint(PhysicsBody a, PhysicsBody b) {
        super(a, null, b, null);
    }

    /** Joins a point on each body. Both are in the world's space, as the bodies stand when the joint takes hold. */
    public DistanceJoint(PhysicsBody a, float ax, float ay, PhysicsBody b, float bx, float by) {
        super(a, Check.point(ax, ay, "first point"), b, Check.point(bx, by, "second point"));
    }

    /** Sets the length of the rod, or of the spring at rest. At first it is the distance between the points. */
    public DistanceJoint setLength(float length) {
        this.length = Check.notNegative(length, "length");
        changed();
        return this;
    }

    /** Lets the distance vary within a range. From 0, that is a rope. */
    public DistanceJoint setLimits(float least, float most) {
        Check.range(Check.notNegative(least, "least distance"), most, "distance's range");
        range = new Vec2(least, most);
        changed();
        return this;
    }

    /**
     * Makes the joint springy, to the same degree whatever the bodies weigh.
     *
     * @param frequency the swings a second, which should be under half of the world's steps. 0 is no spring.
     * @param damping from 0, which swings for long, to 1, which settles without swinging
     */
    public DistanceJoint setSpring(float frequency, float damping) {
        spring = new Spring(frequency, damping);
        changed();
        return this;
    }

    @Override
    Joint<Rigid> create(Rigid a, Rigid b) {
        return new org.dyn4j.dynamics.joint.DistanceJoint<>(a, b, anchorA.fix(), anchorB.fix());
    }

    @Override
    void configure(Joint<Rigid> joint) {
        var link = (org.dyn4j.dynamics.joint.DistanceJoint<Rigid>) joint;
        if (!Float.isNaN(length)) {
            link.setRestDistance(length);
        }
        spring.applyTo(link);
        // dyn4j takes equal limits for a rod, and then ignores the spring.
        if (range != null) {
            link.setLimitsEnabled(range.x(), range.y());
        } else if (spring.frequency() > 0) {
            link.setLimits(0, Float.MAX_VALUE);
            link.setLimitsEnabled(false);
        } else {
            link.setLimitsEnabled(link.getRestDistance());
        }
    }
}
