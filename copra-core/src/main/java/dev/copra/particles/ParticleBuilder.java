package dev.copra.particles;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Require;
import dev.copra.particles.ParticleEffect.Mode;
import dev.copra.particles.internal.Recipe;
import dev.copra.particles.internal.Spread;
import java.util.Objects;

/**
 * Makes a {@link ParticleEffect}. Where a method takes a variance, each particle gets a value of its own, chosen evenly from
 * that far below to that far above. Sizes, colours and rotations change steadily from their start to their end.
 *
 * <p>Lengths are in the emitter's units, and angles are degrees, clockwise from straight up. A value that makes no sense
 * throws {@link IllegalArgumentException} at the call.
 */
public final class ParticleBuilder {
    private static final int MOST_PARTICLES = 1_000_000;
    private static final float LONGEST_HEAD_START = 600;

    private final Recipe recipe;

    ParticleBuilder(Recipe from) {
        recipe = from.copy();
    }

    /** Returns the effect. Later changes to this builder do not reach it. */
    public ParticleEffect build() {
        return recipe.copy();
    }

    // ---- How many, and when

    /** Sets how many particles can be alive at once, up to a million. No more are born while there are that many. */
    public ParticleBuilder maxParticles(int count) {
        if (count < 1 || count > MOST_PARTICLES) {
            throw new IllegalArgumentException("maxParticles must be from 1 to 1000000, but is " + count + ".");
        }
        recipe.maxParticles = count;
        return this;
    }

    /**
     * Sets how many particles are born each second. At infinity, each is replaced as it dies. Without a call the rate is
     * the one that keeps about the most particles alive.
     */
    public ParticleBuilder rate(float perSecond) {
        recipe.rate = notNegativeOrInfinite(perSecond, "rate");
        return this;
    }

    /** Sets for how many seconds particles are born. They are born for ever at infinity, which is the default. */
    public ParticleBuilder duration(float seconds) {
        recipe.duration = notNegativeOrInfinite(seconds, "duration");
        return this;
    }

    /**
     * Makes this a single burst: so many particles at the start, and none after. It sets the most particles to that count,
     * and the rate and duration to 0, which later calls may change again.
     */
    public ParticleBuilder burst(int count) {
        maxParticles(count).rate(0).duration(0);
        recipe.burst = count;
        return this;
    }

    /** Starts the effect as if it had been running for a while, up to 600 seconds, so that snow is already falling. */
    public ParticleBuilder headStart(float seconds) {
        recipe.headStart = Require.within(0, LONGEST_HEAD_START, seconds, "headStart");
        return this;
    }

    /** Sets the seconds that a particle lives. One whose share comes to 0 or less is never seen. */
    public ParticleBuilder life(float seconds, float variance) {
        recipe.life = Spread.of(Require.notNegative(seconds, "life"), variance, "life");
        return this;
    }

    // ---- Where

    /** Scatters the births over a rectangle centred on the emitter. The radius mode takes no notice. */
    public ParticleBuilder area(float width, float height) {
        Spread across = Spread.of(0, Require.notNegative(width, "width") / 2, "width");
        recipe.y = Spread.of(0, Require.notNegative(height, "height") / 2, "height");
        recipe.x = across;
        return this;
    }

    /** Sets which way particles are thrown or, in the radius mode, where on their circle they start. */
    public ParticleBuilder direction(float degrees, float variance) {
        recipe.direction = Spread.of(degrees, variance, "direction");
        return this;
    }

    /** Sets the units a second at which particles are thrown, and chooses the gravity mode. */
    public ParticleBuilder speed(float speed, float variance) {
        recipe.speed = Spread.of(speed, variance, "speed");
        return inMode(Mode.GRAVITY);
    }

    /** Sets a steady pull, in units a second squared, and chooses the gravity mode. */
    public ParticleBuilder gravity(float x, float y) {
        Require.finite(x, y, "gravity");
        recipe.gravity = new Vec2(x, y);
        return inMode(Mode.GRAVITY);
    }

    /** Pushes particles away from where the emitter was at their birth, and chooses the gravity mode. */
    public ParticleBuilder radialAcceleration(float acceleration, float variance) {
        recipe.radial = Spread.of(acceleration, variance, "radialAcceleration");
        return inMode(Mode.GRAVITY);
    }

    /** Pushes particles clockwise around where the emitter was at their birth, and chooses the gravity mode. */
    public ParticleBuilder tangentialAcceleration(float acceleration, float variance) {
        recipe.tangential = Spread.of(acceleration, variance, "tangentialAcceleration");
        return inMode(Mode.GRAVITY);
    }

    /** Sets how far from the emitter particles start, and chooses the radius mode. */
    public ParticleBuilder startRadius(float radius, float variance) {
        recipe.startRadius = Spread.of(radius, variance, "startRadius");
        return inMode(Mode.RADIUS);
    }

    /** Sets how far from the emitter particles end, and chooses the radius mode. Without a call they keep their distance. */
    public ParticleBuilder endRadius(float radius, float variance) {
        recipe.endRadius = Spread.of(radius, variance, "endRadius");
        return inMode(Mode.RADIUS);
    }

    /** Sets how fast particles circle the emitter, and chooses the radius mode. */
    public ParticleBuilder orbit(float degreesPerSecond, float variance) {
        recipe.orbit = Spread.of(degreesPerSecond, variance, "orbit");
        return inMode(Mode.RADIUS);
    }

    // ---- How they look

    /** Gives the particles a picture, and its proportions. */
    public ParticleBuilder frame(SpriteFrame frame) {
        aspect(frame.size().height() / frame.size().width());
        recipe.frame = frame;
        return this;
    }

    /** Gives the particles a built-in picture, as high as it is wide. */
    public ParticleBuilder shape(ParticleShape shape) {
        recipe.shape = Objects.requireNonNull(shape, "shape");
        recipe.frame = null;
        return aspect(1);
    }

    /** Makes each particle this many times as high as it is wide. Call it after choosing the picture. */
    public ParticleBuilder aspect(float heightOverWidth) {
        recipe.aspect = Require.positive(heightOverWidth, "aspect");
        return this;
    }

    public ParticleBuilder blendMode(BlendMode mode) {
        recipe.blend = Objects.requireNonNull(mode, "mode");
        return this;
    }

    /** Sets a particle's width at birth. */
    public ParticleBuilder startSize(float size, float variance) {
        recipe.startSize = Spread.of(size, variance, "startSize");
        return this;
    }

    /** Sets a particle's width at death. Without a call it keeps its size. */
    public ParticleBuilder endSize(float size, float variance) {
        recipe.endSize = Spread.of(size, variance, "endSize");
        return this;
    }

    public ParticleBuilder startColor(Color color) {
        return startColor(color, Color.CLEAR);
    }

    /** Sets a particle's colour at birth. Each channel, alpha included, varies by that channel of the variance. */
    public ParticleBuilder startColor(Color color, Color variance) {
        Objects.requireNonNull(variance, "variance");
        recipe.startColor = Objects.requireNonNull(color, "color");
        recipe.startColorVariance = variance;
        return this;
    }

    public ParticleBuilder endColor(Color color) {
        return endColor(color, Color.CLEAR);
    }

    /** Sets a particle's colour at death. Without a call it keeps its colour, and fades away. */
    public ParticleBuilder endColor(Color color, Color variance) {
        Objects.requireNonNull(variance, "variance");
        recipe.endColor = Objects.requireNonNull(color, "color");
        recipe.endColorVariance = variance;
        return this;
    }

    public ParticleBuilder startRotation(float degrees, float variance) {
        recipe.startRotation = Spread.of(degrees, variance, "startRotation");
        return this;
    }

    /** Sets a particle's rotation at death. Without a call it does not turn. */
    public ParticleBuilder endRotation(float degrees, float variance) {
        recipe.endRotation = Spread.of(degrees, variance, "endRotation");
        return this;
    }

    /** Measures each particle's rotations from its own direction, so that at 0 the top of its picture points that way. */
    public ParticleBuilder faceDirection(boolean face) {
        recipe.facesDirection = face;
        return this;
    }

    private ParticleBuilder inMode(Mode mode) {
        recipe.mode = mode;
        return this;
    }

    private static float notNegativeOrInfinite(float value, String name) {
        return value == Float.POSITIVE_INFINITY ? value : Require.notNegative(value, name);
    }
}
