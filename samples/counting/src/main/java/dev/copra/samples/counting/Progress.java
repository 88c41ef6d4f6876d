package dev.copra.samples.counting;

import dev.copra.scene.Director;
import java.util.List;

/** How far the child has come, and how far a grown-up lets the numbers go. Both outlast the game. */
final class Progress {
    static final List<Integer> LIMITS = List.of(3, 5, 10);

    private static final String ROUNDS = "rounds";
    private static final String LIMIT = "limit";

    private Progress() {}

    static int roundsPlayed() {
        return Director.current().saves().getInt(ROUNDS, 0);
    }

    static void setRoundsPlayed(int rounds) {
        Director.current().saves().putInt(ROUNDS, rounds);
    }

    static int limit() {
        return Director.current().saves().getInt(LIMIT, 5);
    }

    static void setLimit(int limit) {
        Director.current().saves().putInt(LIMIT, limit);
    }
}
