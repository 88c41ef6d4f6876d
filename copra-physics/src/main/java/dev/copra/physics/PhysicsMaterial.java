package dev.copra.physics;

/**
 * What a shape is made of.
 *
 * @param density the mass of a square of 32 by 32 units
 * @param restitution the part of its speed that a bounce keeps. Of two shapes, the higher value applies.
 * @param friction 0 for ice and about 1 for rubber. Of two shapes, the geometric mean applies.
 */
public record PhysicsMaterial(float density, float restitution, float friction) {
    /** A density of 1, no bounce and a friction of 0.5. */
    public static final PhysicsMaterial DEFAULT = new PhysicsMaterial(1, 0, 0.5f);

    public PhysicsMaterial {
        Check.notNegative(density, "density");
        Check.notNegative(restitution, "restitution");
        Check.notNegative(friction, "friction");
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
}
