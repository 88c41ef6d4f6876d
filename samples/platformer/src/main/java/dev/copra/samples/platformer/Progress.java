package dev.copra.samples.platformer;

import dev.copra.saves.Saves;
import dev.copra.scene.Director;
import org.jspecify.annotations.Nullable;

/** What the player has achieved, which outlasts the game. */
final class Progress {
    private Progress() {}

    /** Returns null for a level that has never been finished. */
    static @Nullable Score best(Level level) {
        Saves saves = Director.current().saves();
        if (!saves.has(level.key + ".seconds")) {
            return null;
        }
        return new Score(
                saves.getInt(level.key + ".stars", 0),
                saves.getInt(level.key + ".coins", 0),
                saves.getInt(level.key + ".seconds", 0));
    }

    static boolean isOpen(Level level) {
        return level.ordinal() == 0 || best(Level.values()[level.ordinal() - 1]) != null;
    }

    static void finish(Level level, Score score) {
        Score former = best(level);
        Score best = former == null ? score : score.bestOf(former);
        Saves saves = Director.current().saves();
        saves.putInt(level.key + ".stars", best.stars());
        saves.putInt(level.key + ".coins", best.coins());
        saves.putInt(level.key + ".seconds", best.seconds());
    }

    static int totalStars() {
        int total = 0;
        for (Level level : Level.values()) {
            Score best = best(level);
            total += best == null ? 0 : best.stars();
        }
        return total;
    }
}
