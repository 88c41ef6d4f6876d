package dev.copra.math;

import java.util.Collections;
import java.util.List;

/**
 * A seeded source of random numbers (xoshiro128**) that gives the same sequence on every platform. It is not
 * thread-safe, and not fit for secrets.
 */
public final class Rng {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private int s0;
    private int s1;
    private int s2;
    private int s3;

    public Rng(long seed) {
        long first = mix(seed + GOLDEN_GAMMA);
        long second = mix(seed + GOLDEN_GAMMA + GOLDEN_GAMMA);
        s0 = (int) first;
        s1 = (int) (first >>> 32);
        s2 = (int) second;
        s3 = (int) (second >>> 32);
    }

    /** Makes this give the same numbers as another source from here on, as to go back to a checkpoint. */
    public void copyFrom(Rng other) {
        s0 = other.s0;
        s1 = other.s1;
        s2 = other.s2;
        s3 = other.s3;
    }

    /** Returns a whole number from 0 up to but not including {@code bound}. */
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    /** Returns a whole number from {@code from} up to but not including {@code until}. */
    public int nextInt(int from, int until) {
        if (until <= from) {
            throw new IllegalArgumentException("The range from " + from + " until " + until + " is empty.");
        }
        long span = (long) until - from;
        // Draws from the incomplete last lap would favour the low results.
        long limit = (1L << 32) - (1L << 32) % span;
        long draw;
        do {
            draw = nextBits() & 0xFFFFFFFFL;
        } while (draw >= limit);
        return (int) (from + draw % span);
    }

    /** Returns a number from 0 up to but not including 1. */
    public float nextFloat() {
        return (nextBits() >>> 8) * 0x1p-24f;
    }

    /** Returns a number between {@code from} and {@code to}. */
    public float nextFloat(float from, float to) {
        return from + (to - from) * nextFloat();
    }

    public boolean nextBoolean() {
        return nextBits() < 0;
    }

    /**
     * Returns one of a list's items, each as likely as any other.
     *
     * @throws IllegalArgumentException if the list is empty
     */
    public <T> T pick(List<T> items) {
        if (items.isEmpty()) {
            throw new IllegalArgumentException("There is nothing to pick from an empty list.");
        }
        return items.get(nextInt(items.size()));
    }

    /** Puts a list's items in a random order, in place. */
    public void shuffle(List<?> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, nextInt(i + 1));
        }
    }

    private int nextBits() {
        int result = Integer.rotateLeft(s1 * 5, 7) * 9;
        int shifted = s1 << 9;
        s2 ^= s0;
        s3 ^= s1;
        s1 ^= s2;
        s0 ^= s3;
        s2 ^= shifted;
        s3 = Integer.rotateLeft(s3, 11);
        return result;
    }

    /** SplitMix64, which spreads similar seeds far apart. */
    private static long mix(long value) {
        long z = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }
}
