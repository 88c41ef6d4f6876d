package dev.copra.samples.platformer;

/** What one run through a level came to, or the best of each over all runs. */
record Score(int stars, int coins, int seconds) {
    static final int STARS_IN_A_LEVEL = 3;

    Score bestOf(Score other) {
        return new Score(Math.max(stars, other.stars), Math.max(coins, other.coins), Math.min(seconds, other.seconds));
    }

    String summary() {
        return coins + (coins == 1 ? " coin · " : " coins · ") + seconds / 60 + ":" + seconds % 60 / 10 + seconds % 10;
    }
}
