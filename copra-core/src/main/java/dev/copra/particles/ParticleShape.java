package dev.copra.particles;

/** The white pictures that particles can have without any art. */
public enum ParticleShape {
    /** A spot that fades out from its middle, for fire, smoke and light. */
    GLOW,
    DISC,
    SQUARE,
    /** A star of four points. */
    SPARKLE
}
