package dev.copra.samples.platformer;

/** The kinds of physics body, as bits for masks. */
final class Category {
    static final int HERO = 1;
    static final int GROUND = 1 << 1;
    static final int SPIKES = 1 << 2;
    static final int WATER = 1 << 3;
    static final int THING = 1 << 4;

    private Category() {}
}
