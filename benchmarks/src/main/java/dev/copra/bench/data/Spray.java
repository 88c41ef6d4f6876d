package dev.copra.bench.data;

/** The particles scenario: a spray from the middle of the screen, in which each particle is replaced as it dies. */
public final class Spray {
    /** In seconds. */
    public static final float SHORTEST_LIFE = 1;

    public static final float LONGEST_LIFE = 3;

    /** In pixels a second, in any direction. */
    public static final float SLOWEST = 20;

    public static final float FASTEST = 200;

    /**
     * Downwards. libGDX's gravity is a steady speed and Copra's an acceleration, which carry a particle of average life
     * equally far.
     */
    public static final float GRAVITY = 30;

    public static final float END_SIZE = 4;

    /** Particles start white and opaque, and fade out towards this colour. */
    public static final int END_RGB = 0xFF4000;

    private Spray() {}
}
