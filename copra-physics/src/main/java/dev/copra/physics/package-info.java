/**
 * Rigid-body physics for nodes. Start at {@link dev.copra.physics.PhysicsWorld}.
 *
 * <p>Lengths are design units in the space of the world's node, with y up. Times are seconds, and angles are clockwise
 * degrees. An {@link IllegalArgumentException} refuses a number that is not finite, a negative size, mass or limit, an
 * axis of no length, and a range whose lower end comes second.
 */
@NullMarked
package dev.copra.physics;

import org.jspecify.annotations.NullMarked;
