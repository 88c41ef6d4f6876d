package dev.copra.physics;

import org.dyn4j.dynamics.joint.AngularMotorJoint;
import org.dyn4j.dynamics.joint.LinearMotorJoint;

/** What drives a joint: a speed, and the most force or torque with which to reach it. A strength of 0 is no motor. */
record Motor(float speed, float strength) {
    static final Motor NONE = new Motor(0, 0);

    Motor {
        Check.finite(speed, "motor's speed");
        Check.notNegative(strength, "motor's strength");
    }

    void turn(AngularMotorJoint joint) {
        joint.setMotorEnabled(strength > 0);
        if (strength > 0) {
            joint.setMotorSpeed(Rigid.radians(speed));
            joint.setMaximumMotorTorque(strength);
            joint.setMaximumMotorTorqueEnabled(true);
        }
    }

    void slide(LinearMotorJoint joint) {
        joint.setMotorEnabled(strength > 0);
        if (strength > 0) {
            joint.setMotorSpeed(speed);
            joint.setMaximumMotorForce(strength);
            joint.setMaximumMotorForceEnabled(true);
        }
    }

    /** Returns a motor with these values, which is this one if they are its own: games set them in every frame. */
    Motor with(float newSpeed, float newStrength) {
        return newSpeed == speed && newStrength == strength ? this : new Motor(newSpeed, newStrength);
    }
}
