package dev.copra.particles.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.particles.ParticleEffect;
import dev.copra.particles.ParticleShape;
import org.jspecify.annotations.Nullable;

/** The settings of an effect. Only a builder changes them, in a copy of its own. Null ends are the same as their starts. */
public final class Recipe implements ParticleEffect {
    public Mode mode = Mode.GRAVITY;
    public int maxParticles = 100;
    public int burst;

    /** Negative for the rate that follows from the most particles and their life. */
    public float rate = -1;

    public float duration = Float.POSITIVE_INFINITY;
    public float headStart;
    public Spread life = new Spread(1, 0);

    public Spread x = Spread.ZERO;
    public Spread y = Spread.ZERO;
    public Spread direction = Spread.ZERO;
    public Spread speed = Spread.ZERO;
    public Vec2 gravity = Vec2.ZERO;
    public Spread radial = Spread.ZERO;
    public Spread tangential = Spread.ZERO;
    public Spread startRadius = Spread.ZERO;
    public @Nullable Spread endRadius;
    public Spread orbit = Spread.ZERO;

    public @Nullable SpriteFrame frame;
    public ParticleShape shape = ParticleShape.GLOW;
    public float aspect = 1;
    public BlendMode blend = BlendMode.NORMAL;
    public Spread startSize = new Spread(16, 0);
    public @Nullable Spread endSize;
    public Color startColor = Color.WHITE;
    public Color startColorVariance = Color.CLEAR;
    public @Nullable Color endColor;
    public Color endColorVariance = Color.CLEAR;
    public Spread startRotation = Spread.ZERO;
    public @Nullable Spread endRotation;
    public boolean facesDirection;

    public Recipe copy() {
        var copy = new Recipe();
        copy.mode = mode;
        copy.maxParticles = maxParticles;
        copy.burst = burst;
        copy.rate = rate;
        copy.duration = duration;
        copy.headStart = headStart;
        copy.life = life;
        copy.x = x;
        copy.y = y;
        copy.direction = direction;
        copy.speed = speed;
        copy.gravity = gravity;
        copy.radial = radial;
        copy.tangential = tangential;
        copy.startRadius = startRadius;
        copy.endRadius = endRadius;
        copy.orbit = orbit;
        copy.frame = frame;
        copy.shape = shape;
        copy.aspect = aspect;
        copy.blend = blend;
        copy.startSize = startSize;
        copy.endSize = endSize;
        copy.startColor = startColor;
        copy.startColorVariance = startColorVariance;
        copy.endColor = endColor;
        copy.endColorVariance = endColorVariance;
        copy.startRotation = startRotation;
        copy.endRotation = endRotation;
        copy.facesDirection = facesDirection;
        return copy;
    }

    @Override
    public Mode mode() {
        return mode;
    }

    @Override
    public int maxParticles() {
        return maxParticles;
    }

    @Override
    public float duration() {
        return duration;
    }

    @Override
    public float life() {
        return life.mean();
    }

    @Override
    public BlendMode blendMode() {
        return blend;
    }

    @Override
    public @Nullable SpriteFrame frame() {
        return frame;
    }

    float birthsPerSecond() {
        return rate >= 0 ? rate : maxParticles / life.mean();
    }
}
