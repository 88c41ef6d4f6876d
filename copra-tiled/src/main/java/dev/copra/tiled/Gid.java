package dev.copra.tiled;

/** What a cell holds, as Tiled writes it: a tile's number in the map, or 0 for none, under four bits of flips. */
final class Gid {
    static final int HORIZONTAL = 1 << 31;
    static final int VERTICAL = 1 << 30;
    /** On a hexagonal map this bit is a turn of 60 degrees. */
    static final int DIAGONAL = 1 << 29;

    static final int TURN_120 = 1 << 28;
    static final int MAX_NUMBER = TURN_120 - 1;

    private Gid() {}

    static int number(int gid) {
        return gid & MAX_NUMBER;
    }

    static boolean has(int gid, int flip) {
        return (gid & flip) != 0;
    }

    /** Tells whether a number from a file fits in 32 bits. Some tools write the top bit as a sign. */
    static boolean fits(long written) {
        return written >= Integer.MIN_VALUE && written <= 0xFFFFFFFFL;
    }
}
