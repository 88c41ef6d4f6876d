package dev.copra.checks.soak;

/** Checks that each thread's posts, numbered from 0, arrive once each and in order, on the thread that made this. */
final class Arrivals {
    private final Thread gameThread = Thread.currentThread();
    private final String what;
    private final int[] arrived;

    Arrivals(String what, int threads) {
        this.what = what;
        arrived = new int[threads];
    }

    void note(int thread, int number) {
        if (!Thread.currentThread().equals(gameThread)) {
            throw new IllegalStateException("A " + what + " arrived off the game thread.");
        }
        if (number != arrived[thread]) {
            throw new IllegalStateException("From thread " + thread + ", " + what + " " + number + " arrived when "
                    + arrived[thread] + " was due.");
        }
        arrived[thread]++;
    }

    void requireFromEach(int count) {
        for (int thread = 0; thread < arrived.length; thread++) {
            if (arrived[thread] != count) {
                throw new IllegalStateException(
                        "From thread " + thread + ", " + arrived[thread] + " of " + count + " " + what + "s arrived.");
            }
        }
    }
}
