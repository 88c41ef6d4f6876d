package dev.copra.samples.starter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.copra.input.Key;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.RandomPlayer;
import dev.copra.testkit.TestGame;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Plays the real game with no window. Time passes only when a test says so. */
@CopraTest
class GameTest {
    @Test
    void aCaughtFruitScores(TestGame game) {
        game.start(new Game());
        PlayScene scene = game.scene(PlayScene.class);

        scene.drop(800);
        game.tap(800, 100);
        game.stepUntil(() -> scene.score() > 0, 300);

        assertEquals(3, scene.lives());
        assertTrue(game.playedSounds().contains("catch.wav"));
    }

    @Test
    void threeMissesEndTheRoundAndSpaceStartsAnother(TestGame game) {
        game.start(new Game());
        PlayScene scene = game.scene(PlayScene.class);

        game.keyDown(Key.LEFT);
        for (float x : List.of(500f, 600f, 700f)) {
            scene.drop(x);
        }
        game.stepUntil(() -> scene.lives() == 0, 300);
        game.press(Key.SPACE);
        game.step();

        assertEquals(3, game.scene(PlayScene.class).lives());
    }

    /** After a change to the game's looks, renew the picture with: mvn test -Dcopra.acceptPictures */
    @Test
    @Tag("pictures")
    void looksAsItShould(TestGame game) {
        game.start(new Game());
        game.advance(2);

        game.screenshot().assertMatches("start");
    }

    /** A crash leaves a recording that repeats it. */
    @Test
    @Tag("pictures")
    void tenMinutesOfRandomInputReplayToTheSamePicture(TestGame game) {
        new RandomPlayer(1).assertReplays(game, new Game(), 600);
    }
}
