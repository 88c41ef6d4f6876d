package dev.copra.samples.flyer;

import dev.copra.input.Key;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small screens keep the reference pictures small. */
@CopraTest
class FlyerPictureTest {
    @Test
    void title(TestGame game) {
        game.start(new Flyer());
        game.resize(640, 360);
        game.advance(1);

        game.screenshot().assertMatches("title");
    }

    @Test
    void ready(TestGame game) {
        getReady(game);

        game.screenshot().assertMatches("ready");
    }

    @Test
    void flying(TestGame game) {
        Player player = getReady(game);
        player.flyTo(3);
        player.flyOn(12);

        game.screenshot().assertMatches("flying");
    }

    @Test
    void results(TestGame game) {
        Player player = getReady(game);
        player.flyTo(3);
        player.giveUp();
        game.advance(0.2);

        game.screenshot().assertMatches("results");
    }

    @Test
    void nothingMovesDuringAPause(TestGame game) {
        Player player = getReady(game);
        player.flyTo(1);
        player.flyOn(50);
        game.press(Key.P);
        Screenshot paused = game.screenshot();
        paused.assertMatches("paused");

        game.step(10);
        game.screenshot().assertSameAs(paused);
    }

    @ParameterizedTest
    @CsvSource({"tall, 240, 480", "wide, 1080, 240"})
    void theLayoutFollowsTheWindowEvenWhilePaused(String name, int width, int height, TestGame game) {
        Player player = getReady(game);
        player.flyTo(2);
        game.press(Key.P);
        game.resize(width, height);

        game.screenshot().assertMatches(name);
    }

    private static Player getReady(TestGame game) {
        Player player = new Player(game);
        player.getReady();
        game.resize(640, 360);
        return player;
    }
}
