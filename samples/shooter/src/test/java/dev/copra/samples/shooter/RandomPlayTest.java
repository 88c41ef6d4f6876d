package dev.copra.samples.shooter;

import dev.copra.testkit.CopraTest;
import dev.copra.testkit.RandomPlayer;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.Test;

@CopraTest
class RandomPlayTest {
    @Test
    void tenMinutesOfRandomInputReplayToTheSamePicture(TestGame game) {
        new RandomPlayer(Long.getLong("seed", 1)).assertReplays(game, new Shooter(), 600);
    }
}
