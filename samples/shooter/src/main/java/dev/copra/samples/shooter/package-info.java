/** Coral Ace, a vertical plane shooter. {@link dev.copra.samples.shooter.Shooter} starts it. */
@NullMarked
package dev.copra.samples.shooter;

import org.jspecify.annotations.NullMarked;
