package dev.copra.particles.internal;

import dev.copra.math.Color;
import dev.copra.math.Rng;
import dev.copra.math.internal.Rgba;
import dev.copra.particles.ParticleEffect.Mode;

/**
 * The living particles of one emitter, in flat arrays. A particle keeps its seat, and so its depth, for life. A dead one
 * stays in its seat with a size of 0 and nothing changing, so that no loop over the seats needs to ask who is alive.
 */
public final class Swarm {
    /** Anything shorter is never seen, and its reciprocal could overflow. */
    private static final float SHORTEST_LIFE = 1e-6f;

    final Motion motion;

    /** How much of its life each has had, from 0 up to 1. */
    final float[] progress;

    final float[] startSizes;
    final float[] sizeChanges;
    final float[] startRotations;
    final float[] rotationChanges;
    final int[] startColors;
    final int[] endColors;

    /** False for as long as every particle has been upright. */
    boolean turned;

    private final Recipe recipe;
    private final Rng random;
    private final float[] progressRates;
    private final int[] freeSeats;
    private int freeCount;
    private int usedSeats;

    Swarm(Recipe recipe, Rng random) {
        this.recipe = recipe;
        this.random = random;
        int seats = recipe.maxParticles;
        motion = recipe.mode == Mode.GRAVITY ? new GravityMotion(recipe) : new RadiusMotion(recipe);
        progress = new float[seats];
        progressRates = new float[seats];
        startSizes = new float[seats];
        sizeChanges = new float[seats];
        startRotations = new float[seats];
        rotationChanges = new float[seats];
        startColors = new int[seats];
        endColors = new int[seats];
        freeSeats = new int[seats];
    }

    public int count() {
        return usedSeats - freeCount;
    }

    int room() {
        return recipe.maxParticles - count();
    }

    /** Returns one more than the highest seat that may be taken. */
    int usedSeats() {
        return usedSeats;
    }

    /** Adds a particle that was born {@code age} seconds ago, unless it has died since. There must be room. */
    void add(Birthplace place, float age) {
        float life = recipe.life.draw(random);
        if (life <= Math.max(age, SHORTEST_LIFE)) {
            return;
        }
        int seat = freeCount > 0 ? freeSeats[--freeCount] : usedSeats++;
        progressRates[seat] = 1 / life;
        progress[seat] = age / life;
        float direction = recipe.direction.draw(random);
        motion.launch(seat, place, direction, life, age, random);

        float size = Math.max(0, recipe.startSize.draw(random));
        float endSize = recipe.endSize == null ? size : Math.max(0, recipe.endSize.draw(random));
        startSizes[seat] = place.scale * size;
        sizeChanges[seat] = place.scale * (endSize - size);

        float rotation = recipe.startRotation.draw(random);
        float endRotation = recipe.endRotation == null ? rotation : recipe.endRotation.draw(random);
        float placedRotation = place.angle(recipe.facesDirection ? direction + rotation : rotation);
        turned |= placedRotation != 0 || endRotation != rotation;
        if (turned) {
            startRotations[seat] = placedRotation;
            rotationChanges[seat] = place.handedness * (endRotation - rotation);
        }

        startColors[seat] = draw(recipe.startColor, recipe.startColorVariance);
        endColors[seat] = recipe.endColor == null
                ? startColors[seat] & Rgba.COLOR_BITS
                : draw(recipe.endColor, recipe.endColorVariance);
    }

    void advance(float dt) {
        Motion.addScaled(progress, progressRates, usedSeats, dt);
        freeSpentSeats();
        if (count() == 0) {
            usedSeats = 0;
            freeCount = 0;
        }
        motion.advance(usedSeats, dt);
    }

    void clear() {
        while (usedSeats > 0) {
            vacate(--usedSeats);
        }
        freeCount = 0;
    }

    private void freeSpentSeats() {
        float[] shares = progress;
        int[] free = freeSeats;
        int count = freeCount;
        for (int seat = 0, until = usedSeats; seat < until; seat++) {
            if (shares[seat] >= 1) {
                free[count++] = seat;
            }
        }
        while (freeCount < count) {
            vacate(free[freeCount++]);
        }
    }

    private void vacate(int seat) {
        progress[seat] = 0;
        progressRates[seat] = 0;
        startSizes[seat] = 0;
        motion.halt(seat);
    }

    private int draw(Color color, Color variance) {
        return Rgba.pack(
                draw(color.red(), variance.red()),
                draw(color.green(), variance.green()),
                draw(color.blue(), variance.blue()),
                draw(color.alpha(), variance.alpha()));
    }

    private int draw(int channel, int variance) {
        return variance == 0
                ? channel
                : Math.max(0, Math.min(255, channel + Math.round(random.nextFloat(-variance, variance))));
    }
}
