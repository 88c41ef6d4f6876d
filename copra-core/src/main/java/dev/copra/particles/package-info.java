/** Particle effects: what a {@code ParticleEmitter} plays. */
@NullMarked
package dev.copra.particles;

import org.jspecify.annotations.NullMarked;
