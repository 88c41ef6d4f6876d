package dev.copra.samples.flyer;

import dev.copra.scene.Director;

/** The best score, which outlasts the game. */
final class BestScore {
    private static final String KEY = "best";

    private BestScore() {}

    static int get() {
        return Director.current().saves().getInt(KEY, 0);
    }

    /** Keeps a score if it is the best yet. */
    static void offer(int score) {
        if (score > get()) {
            Director.current().saves().putInt(KEY, score);
        }
    }
}
