package dev.copra.samples.platformer;

import dev.copra.input.Key;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Small screens keep the reference pictures small. */
@CopraTest
class PlatformerPictureTest {
    @Test
    void title(TestGame game) {
        game.start(new Platformer());
        game.advance(1);

        assertLooksLike("title", game);
    }

    @Test
    void levelSelect(TestGame game) {
        game.start(new Platformer());
        Progress.finish(Level.BEACH, new Score(2, 21, 47));
        new Player(game).accept();

        assertLooksLike("level-select", game);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void level(Level level, TestGame game) {
        Player player = new Player(game);
        player.begin(level);
        Hero hero = player.world().hero;
        Autopilot.Hands hands = level == Level.BEACH ? player.thumbs() : player.keyboard();
        new Autopilot(game, hands).playUntil(() -> hero.getX() > 1250);

        assertLooksLike(level.key, game);
    }

    @Test
    void paused(TestGame game) {
        new Player(game).begin();
        game.press(Key.ESCAPE);
        game.step(2);

        assertLooksLike("paused", game);
    }

    private static void assertLooksLike(String name, TestGame game) {
        game.resize(640, 360);
        game.screenshot().assertMatches(name);
    }
}
