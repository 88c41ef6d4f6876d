package dev.copra.samples.hello;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.nodes.Label;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.Test;

@CopraTest
class CatchTest {
    @Test
    void onlyTapsOnTheHeroScore(TestGame game) {
        game.start(new Hello());
        Sprite hero = game.scene(Catch.class).getDescendants(Sprite.class).get(0);
        Label label = game.scene(Catch.class).getDescendants(Label.class).get(0);

        game.tap(600, 160);
        assertThat(label.getText()).isEqualTo("Catch me!");

        game.tap(hero);
        game.advance(1.5);
        game.tap(600, 160);
        assertThat(label.getText()).isEqualTo("Score: 2");
    }

    @Test
    void looksAsItShould(TestGame game) {
        game.start(new Hello());
        game.advance(0.6);

        game.screenshot().assertMatches("catch");
    }
}
