package dev.copra.physics;

import org.dyn4j.geometry.Vector2;

/** A body's velocities and forces, in design units and clockwise degrees. */
final class Motion {
    double maxSpeed = Double.POSITIVE_INFINITY;

    private final Rigid rigid;

    /** The velocities that the game gave to a body that is not dynamic. dyn4j gets those of its node instead. */
    private double drivenX;

    private double drivenY;
    private double drivenSpin;

    private double forceX;
    private double forceY;
    private double torque;

    Motion(Rigid rigid) {
        this.rigid = rigid;
    }

    boolean isDriven() {
        return drivenX != 0 || drivenY != 0 || drivenSpin != 0;
    }

    double velocityX() {
        return isDriven() ? drivenX : rigid.getLinearVelocity().x;
    }

    double velocityY() {
        return isDriven() ? drivenY : rigid.getLinearVelocity().y;
    }

    double spin() {
        return isDriven() ? drivenSpin : Rigid.clockwise(rigid.getAngularVelocity());
    }

    void setVelocityX(double x) {
        if (rigid.body.isDynamic()) {
            rigid.getLinearVelocity().x = x;
        } else {
            drivenX = x;
            rigid.getLinearVelocity().x = 0;
        }
    }

    void setVelocityY(double y) {
        if (rigid.body.isDynamic()) {
            rigid.getLinearVelocity().y = y;
        } else {
            drivenY = y;
            rigid.getLinearVelocity().y = 0;
        }
    }

    void setSpin(double degrees) {
        if (rigid.body.isDynamic()) {
            rigid.setAngularVelocity(Rigid.radians(degrees));
        } else {
            drivenSpin = degrees;
            rigid.setAngularVelocity(0);
        }
    }

    /** Follows a change of type. A body that is let go keeps its motion, and one that is taken hold of stops. */
    void handOver() {
        boolean dynamic = rigid.body.isDynamic();
        rigid.setLinearVelocity(dynamic ? velocityX() : 0, dynamic ? velocityY() : 0);
        rigid.setAngularVelocity(dynamic ? Rigid.radians(spin()) : 0);
        drivenX = 0;
        drivenY = 0;
        drivenSpin = 0;
    }

    void addForce(double x, double y, double anticlockwiseTorque) {
        forceX += x;
        forceY += y;
        torque += anticlockwiseTorque;
    }

    /** Lets the forces act for the frame or step in which they were applied, so that its length makes no difference. */
    void applyForces(double seconds) {
        if (forceX == 0 && forceY == 0 && torque == 0) {
            return;
        }
        if (rigid.isEnabled()) {
            double inverseMass = rigid.getMass().getInverseMass();
            rigid.push(forceX * seconds, forceY * seconds, torque * seconds);
            rigid.wake();
            rigid.body.footing.leaveIfLifted(forceX * inverseMass, forceY * inverseMass);
        }
        dropForces();
    }

    void dropForces() {
        forceX = 0;
        forceY = 0;
        torque = 0;
    }

    void limitSpeed() {
        Vector2 velocity = rigid.getLinearVelocity();
        if (velocity.getMagnitudeSquared() > maxSpeed * maxSpeed) {
            velocity.multiply(maxSpeed / velocity.getMagnitude());
        }
    }
}
