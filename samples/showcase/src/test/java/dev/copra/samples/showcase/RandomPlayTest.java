package dev.copra.samples.showcase;

import dev.copra.testkit.CopraTest;
import dev.copra.testkit.RandomPlayer;
import dev.copra.testkit.TestGame;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@CopraTest
class RandomPlayTest {
    @Test
    void tenMinutesOfRandomInputReplayToTheSamePicture(TestGame game) {
        new RandomPlayer(Long.getLong("seed", 1)).assertReplays(game, new Showcase(), 600);
    }

    /** The long run need not come to these, whose order of contacts and of loads is the hardest to repeat. */
    static Stream<PagesTest.Entry> physicsAndLoadingPages() {
        return PagesTest.allPages().stream()
                .filter(entry -> entry.topic() == Topic.PHYSICS || entry.topic() == Topic.ASSETS);
    }

    @ParameterizedTest
    @MethodSource("physicsAndLoadingPages")
    void physicsAndBackgroundLoadingReplay(PagesTest.Entry entry, TestGame game) {
        game.setLoadDelay(0.1);
        var showcase = new Showcase(gallery -> gallery.showPage(entry.topic(), entry.index()));

        new RandomPlayer(Long.getLong("seed", 1)).assertReplays(game, showcase, 5);
    }
}
