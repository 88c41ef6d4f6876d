package dev.copra.math.internal;

/** How the engine's arrays grow. */
public final class Growth {
    private static final int LARGE = 4096;

    private Growth() {}

    /** Doubles small arrays. Large ones grow by an eighth, since their spare room counts against every sprite. */
    public static int beyond(int capacity) {
        return capacity < LARGE ? Math.max(4, capacity * 2) : capacity + capacity / 8;
    }
}
