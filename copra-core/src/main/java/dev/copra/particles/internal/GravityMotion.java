package dev.copra.particles.internal;

import dev.copra.math.Rng;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;

/** Throws particles, and steps their speed and then their position, as Cocos2d-x does. */
final class GravityMotion extends Motion {
    private final Recipe recipe;
    private final Matrix turn = new Matrix();
    private final float[] speedXs;
    private final float[] speedYs;
    private final float[] gravityXs;
    private final float[] gravityYs;

    // These are empty unless particles are pushed from or around their origin.
    private final float[] originXs;
    private final float[] originYs;
    private final float[] radials;
    private final float[] tangentials;

    /** Most emitters never turn, and then no particle is pulled sideways. */
    private boolean pullsSideways;

    GravityMotion(Recipe recipe) {
        super(recipe.maxParticles);
        this.recipe = recipe;
        speedXs = new float[xs.length];
        speedYs = new float[xs.length];
        gravityXs = new float[xs.length];
        gravityYs = new float[xs.length];
        int pushed = recipe.radial.isZero() && recipe.tangential.isZero() ? 0 : xs.length;
        originXs = new float[pushed];
        originYs = new float[pushed];
        radials = new float[pushed];
        tangentials = new float[pushed];
    }

    @Override
    void launch(int seat, Birthplace place, float direction, float life, float age, Rng random) {
        float x = recipe.x.draw(random);
        float y = recipe.y.draw(random);
        float speed = recipe.speed.draw(random);
        Degrees.rotation(direction, turn);
        float gravityX = place.vectorX(recipe.gravity.x(), recipe.gravity.y());
        pullsSideways |= gravityX != 0;
        if (pullsSideways) {
            gravityXs[seat] = gravityX;
        }
        gravityYs[seat] = place.vectorY(recipe.gravity.x(), recipe.gravity.y());
        speedXs[seat] = speed * place.vectorX(turn.c, turn.d) + gravityX * age;
        speedYs[seat] = speed * place.vectorY(turn.c, turn.d) + gravityYs[seat] * age;
        xs[seat] = place.transform.tx + place.vectorX(x, y) + speedXs[seat] * age;
        ys[seat] = place.transform.ty + place.vectorY(x, y) + speedYs[seat] * age;
        if (radials.length > 0) {
            originXs[seat] = place.transform.tx;
            originYs[seat] = place.transform.ty;
            radials[seat] = place.scale * recipe.radial.draw(random);
            tangentials[seat] = place.scale * place.handedness * recipe.tangential.draw(random);
        }
    }

    @Override
    void halt(int seat) {
        speedXs[seat] = 0;
        speedYs[seat] = 0;
        gravityYs[seat] = 0;
        if (pullsSideways) {
            gravityXs[seat] = 0;
        }
        if (radials.length > 0) {
            radials[seat] = 0;
            tangentials[seat] = 0;
        }
    }

    @Override
    void advance(int seats, float dt) {
        if (radials.length > 0) {
            push(seats, dt);
        }
        if (pullsSideways) {
            addScaled(speedXs, gravityXs, seats, dt);
        }
        addScaled(xs, speedXs, seats, dt);
        addScaled(speedYs, gravityYs, seats, dt);
        addScaled(ys, speedYs, seats, dt);
    }

    private void push(int seats, float dt) {
        for (int seat = 0; seat < seats; seat++) {
            float x = xs[seat] - originXs[seat];
            float y = ys[seat] - originYs[seat];
            float distance = (float) Math.sqrt(x * x + y * y);
            if (distance > 0) {
                float share = dt / distance;
                speedXs[seat] += share * (x * radials[seat] + y * tangentials[seat]);
                speedYs[seat] += share * (y * radials[seat] - x * tangentials[seat]);
            }
        }
    }
}
