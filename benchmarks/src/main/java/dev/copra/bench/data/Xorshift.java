package dev.copra.bench.data;

/** The generator of all data: xorshift32, seeded with 42. */
public final class Xorshift {
    private int state = 42;

    /** Returns a number from 0 up to, but not including, {@code bound}. */
    public int below(int bound) {
        return (int) ((Integer.toUnsignedLong(next()) * bound) >>> 32);
    }

    public float between(float from, float to) {
        return from + (to - from) * ((next() >>> 8) * 0x1p-24f);
    }

    private int next() {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        return state;
    }
}
