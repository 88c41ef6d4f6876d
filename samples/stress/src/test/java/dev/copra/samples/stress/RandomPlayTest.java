package dev.copra.samples.stress;

import dev.copra.testkit.CopraTest;
import dev.copra.testkit.RandomPlayer;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.Test;

@CopraTest
class RandomPlayTest {
    @Test
    void tenMinutesOfRandomInputReplayToTheSamePicture(TestGame game) {
        // Random taps would soon make a million pieces, and the test last an hour.
        new RandomPlayer(Long.getLong("seed", 1)).assertReplays(game, new Stress(3000), 600);
    }
}
