package dev.copra.particles;

import dev.copra.assets.AssetType;
import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.particles.internal.DesignerFile;
import dev.copra.particles.internal.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * Describes how particles are born, move and change. An effect is immutable, so any number of emitters may share one. Get
 * one from {@link #builder}, from {@link ParticlePresets}, or by loading a Particle Designer file as {@link #TYPE}.
 */
public sealed interface ParticleEffect permits Recipe {
    /** A Particle Designer property list, in XML or binary. */
    AssetType<ParticleEffect> TYPE = DesignerFile.type();

    /** How particles move. */
    enum Mode {
        /** They are thrown, and then pulled by gravity and pushed from or around the emitter. */
        GRAVITY,
        /** They circle the emitter, at a distance that changes over their life. */
        RADIUS
    }

    /** Starts from 100 white glows of 16 units, which live for a second, stand still, and never stop coming. */
    static ParticleBuilder builder() {
        return new ParticleBuilder(new Recipe());
    }

    /** Starts from this effect, to make one that differs. */
    default ParticleBuilder toBuilder() {
        return new ParticleBuilder((Recipe) this);
    }

    Mode mode();

    /** Returns how many particles can be alive at once. */
    int maxParticles();

    /** Returns for how many seconds particles are emitted, which is infinite if they never stop. */
    float duration();

    /** Returns the seconds that a particle lives on average. */
    float life();

    BlendMode blendMode();

    /** Returns the particles' picture, or null if they have a {@link ParticleShape}. */
    @Nullable
    SpriteFrame frame();
}
