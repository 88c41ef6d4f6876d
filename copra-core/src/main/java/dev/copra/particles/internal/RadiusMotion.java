package dev.copra.particles.internal;

import dev.copra.math.Rng;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;

/** Carries particles round their origin, at a distance that changes steadily. */
final class RadiusMotion extends Motion {
    private final Recipe recipe;
    private final Matrix turn = new Matrix();
    private final float[] originXs;
    private final float[] originYs;
    private final float[] angles;
    private final float[] angleRates;
    private final float[] radii;
    private final float[] radiusRates;

    RadiusMotion(Recipe recipe) {
        super(recipe.maxParticles);
        this.recipe = recipe;
        originXs = new float[xs.length];
        originYs = new float[xs.length];
        angles = new float[xs.length];
        angleRates = new float[xs.length];
        radii = new float[xs.length];
        radiusRates = new float[xs.length];
    }

    @Override
    void launch(int seat, Birthplace place, float direction, float life, float age, Rng random) {
        float start = recipe.startRadius.draw(random);
        float end = recipe.endRadius == null ? start : recipe.endRadius.draw(random);
        originXs[seat] = place.transform.tx;
        originYs[seat] = place.transform.ty;
        angleRates[seat] = place.handedness * recipe.orbit.draw(random);
        angles[seat] = place.angle(direction) + angleRates[seat] * age;
        radiusRates[seat] = place.scale * (end - start) / life;
        radii[seat] = place.scale * start + radiusRates[seat] * age;
        locate(seat);
    }

    @Override
    void halt(int seat) {
        angleRates[seat] = 0;
        radiusRates[seat] = 0;
    }

    @Override
    void advance(int seats, float dt) {
        addScaled(angles, angleRates, seats, dt);
        addScaled(radii, radiusRates, seats, dt);
        for (int seat = 0; seat < seats; seat++) {
            locate(seat);
        }
    }

    private void locate(int seat) {
        Degrees.rotation(angles[seat], turn);
        xs[seat] = originXs[seat] + radii[seat] * turn.c;
        ys[seat] = originYs[seat] + radii[seat] * turn.d;
    }
}
