/** Rigid-body physics for nodes. Start at {@link dev.copra.physics.PhysicsWorld}. */
@NullMarked
package dev.copra.physics;

import org.jspecify.annotations.NullMarked;
