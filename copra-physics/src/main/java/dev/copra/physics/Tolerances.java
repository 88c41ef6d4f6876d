package dev.copra.physics;

/**
 * The lengths and speeds that count as small. dyn4j is tuned for bodies of about a metre. Since it computes in doubles,
 * it runs in design units as they are, and these are scaled instead.
 *
 * @param size the design units that stand for a metre
 */
record Tolerances(double size) {
    static final float DEFAULT_SIZE = 32;
    static final Tolerances DEFAULT = new Tolerances(DEFAULT_SIZE);

    /** How far resting bodies overlap, which keeps their contact alive. */
    double slop() {
        return size * 0.005;
    }

    /** How far a swept body enters what stops it. It is more than the slop, so a sweep misses the floor it slides on. */
    double inset() {
        return slop() * 4;
    }

    /** The longest move in one step that needs no sweep. */
    double shortMove() {
        return size / 16;
    }

    /** The shortest move in one frame that is taken for a jump rather than for motion. */
    double jump() {
        return size * 4;
    }

    /** The speed below which bodies neither bounce nor count as parting. */
    double slow() {
        return size;
    }
}
