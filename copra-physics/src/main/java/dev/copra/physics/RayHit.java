package dev.copra.physics;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;

/** Where a ray meets a shape, in the world's space. It is immutable. */
public final class RayHit {
    private final Node node;
    private final PhysicsBody body;
    private final PhysicsShape shape;
    private final Vec2 point;
    private final Vec2 normal;
    private final float distance;

    RayHit(PhysicsShape shape, Vec2 point, Vec2 normal, float distance) {
        this.shape = shape;
        this.point = point;
        this.normal = normal;
        this.distance = distance;
        body = shape.body();
        node = body.getOwner();
    }

    /** Returns the node that the body was on when the ray was cast. */
    public Node node() {
        return node;
    }

    public PhysicsBody body() {
        return body;
    }

    public PhysicsShape shape() {
        return shape;
    }

    public Vec2 point() {
        return point;
    }

    /** Returns the direction, of length 1, in which the surface faces there. */
    public Vec2 normal() {
        return normal;
    }

    /** Returns how far the point is from the ray's start, in design units. */
    public float distance() {
        return distance;
    }

    @Override
    public String toString() {
        return "a hit on " + node + " at " + point;
    }
}
