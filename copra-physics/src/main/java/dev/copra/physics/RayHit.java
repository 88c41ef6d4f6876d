package dev.copra.physics;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;

/**
 * Where a ray meets a shape, in the world's space.
 *
 * @param normal the direction, of length 1, in which the surface faces there
 * @param distance how far the point is from the ray's start
 */
public record RayHit(Node node, PhysicsBody body, PhysicsShape shape, Vec2 point, Vec2 normal, float distance) {}
