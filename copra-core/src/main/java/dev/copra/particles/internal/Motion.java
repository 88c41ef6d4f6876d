package dev.copra.particles.internal;

import dev.copra.math.Rng;

/** Where each seat of a {@link Swarm} is, and what moves it. */
abstract sealed class Motion permits GravityMotion, RadiusMotion {
    final float[] xs;
    final float[] ys;

    Motion(int seats) {
        xs = new float[seats];
        ys = new float[seats];
    }

    /** Sets a particle going. It is placed as it would be after {@code age} seconds. */
    abstract void launch(int seat, Birthplace place, float direction, float life, float age, Rng random);

    /** Stills a dead particle, so that its seat can be moved with the rest and never drift out of range. */
    abstract void halt(int seat);

    abstract void advance(int seats, float dt);

    /** One array at a time is a loop that the JIT turns into vector instructions. */
    static void addScaled(float[] values, float[] rates, int count, float dt) {
        for (int i = 0; i < count; i++) {
            values[i] += rates[i] * dt;
        }
    }
}
