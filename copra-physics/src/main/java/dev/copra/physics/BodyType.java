package dev.copra.physics;

/** What moves a {@link PhysicsBody}. */
public enum BodyType {
    /** Stays where its node is put, like a wall. When the node moves, the body jumps there and carries nothing along. */
    STATIC,

    /**
     * Goes where its node's actions, the game or its own velocity take it, like a lift. It pushes and carries dynamic
     * bodies, and nothing pushes it.
     */
    KINEMATIC,

    /** Is moved by gravity, forces and collisions, and moves its node. */
    DYNAMIC
}
