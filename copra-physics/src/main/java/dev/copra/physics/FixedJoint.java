package dev.copra.physics;

import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.dynamics.joint.WeldJoint;
import org.dyn4j.geometry.Vector2;

/** Glues two bodies together as they stand. Where they need never part, one body with two shapes is stiffer. */
public final class FixedJoint extends PhysicsJoint {
    public FixedJoint(PhysicsBody a, PhysicsBody b) {
        super(a, null, b, null);
    }

    @Override
    Joint<Rigid> create(Rigid a, Rigid b) {
        Vector2 centerOfB = fixAnchors();
        // A joint at the centre of a body that moves has no lever to bend by.
        return new WeldJoint<>(a, b, b.isDynamic() ? centerOfB : a.getWorldCenter());
    }

    @Override
    void configure(Joint<Rigid> joint) {}
}
