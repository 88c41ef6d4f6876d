package dev.copra.particles.internal;

import dev.copra.math.Rng;
import dev.copra.math.internal.Require;

/** A number that each particle draws for itself. */
public record Spread(float mean, float variance) {
    static final Spread ZERO = new Spread(0, 0);

    public static Spread of(float mean, float variance, String name) {
        Require.finite(mean, variance, name);
        return new Spread(mean, variance);
    }

    float draw(Rng random) {
        return variance == 0 ? mean : mean + variance * (2 * random.nextFloat() - 1);
    }

    boolean isZero() {
        return mean == 0 && variance == 0;
    }
}
