package dev.copra.physics;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a shape is made of. It is immutable. */
public final class PhysicsMaterial {
    /** A density of 1, no bounce and a friction of 0.5. */
    public static final PhysicsMaterial DEFAULT = new PhysicsMaterial(1, 0, 0.5f);

    private final float density;
    private final float restitution;
    private final float friction;

    /**
     * Makes a material of a {@link #density}, a {@link #restitution} and a {@link #friction}.
     *
     * @throws IllegalArgumentException if one is negative or not finite
     */
    public PhysicsMaterial(float density, float restitution, float friction) {
        this.density = Check.notNegative(density, "density");
        this.restitution = Check.notNegative(restitution, "restitution");
        this.friction = Check.notNegative(friction, "friction");
    }

    public PhysicsMaterial withDensity(float newDensity) {
        return new PhysicsMaterial(newDensity, restitution, friction);
    }

    public PhysicsMaterial withRestitution(float newRestitution) {
        return new PhysicsMaterial(density, newRestitution, friction);
    }

    public PhysicsMaterial withFriction(float newFriction) {
        return new PhysicsMaterial(density, restitution, newFriction);
    }

    /** Returns the mass of a square of 32 by 32 units. */
    public float density() {
        return density;
    }

    /** Returns the part of its speed that a bounce keeps. Of two shapes, the higher value applies. */
    public float restitution() {
        return restitution;
    }

    /** Returns the grip: 0 for ice and about 1 for rubber. Of two shapes, the geometric mean applies. */
    public float friction() {
        return friction;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhysicsMaterial that
                && Float.compare(density, that.density) == 0
                && Float.compare(restitution, that.restitution) == 0
                && Float.compare(friction, that.friction) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(density, restitution, friction);
    }

    @Override
    public String toString() {
        return "density " + density + ", restitution " + restitution + ", friction " + friction;
    }
}
