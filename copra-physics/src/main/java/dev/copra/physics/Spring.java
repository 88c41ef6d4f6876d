package dev.copra.physics;

import org.dyn4j.dynamics.joint.LinearSpringJoint;

/**
 * How a joint gives.
 *
 * @param frequency the swings a second, or 0 for a joint that does not give
 * @param damping from 0, which swings for long, to 1, which settles without swinging
 */
record Spring(float frequency, float damping) {
    static final Spring NONE = new Spring(0, 0);

    Spring {
        Check.notNegative(frequency, "spring's frequency");
        if (Check.notNegative(damping, "spring's damping") > 1) {
            throw new IllegalArgumentException("The spring's damping must be from 0 to 1, but is " + damping + ".");
        }
    }

    void applyTo(LinearSpringJoint joint) {
        joint.setSpringEnabled(frequency > 0);
        joint.setSpringDamperEnabled(damping > 0);
        if (frequency > 0) {
            joint.setSpringFrequency(frequency);
        }
        if (damping > 0) {
            joint.setSpringDampingRatio(damping);
        }
    }
}
