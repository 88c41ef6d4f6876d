package dev.copra.samples.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Key;
import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class StressTest {
    private TestGame game;
    private StressScene scene;

    @BeforeEach
    void start(TestGame testGame) {
        game = testGame;
        game.start(new Stress());
        scene = game.scene(StressScene.class);
    }

    @Test
    void tapsButtonsAndKeysChangeTheCount() {
        game.tap(480, 300);
        assertThat(text("count")).isEqualTo("2,000 sprites");

        game.tap(button("+10,000"));
        game.press(Key.DOWN);

        assertThat(text("count")).isEqualTo("11,000 sprites");
        assertThat(scene.getDescendants(Fruit.class)).hasSize(11_000);
    }

    @Test
    void theCountStopsAtAMillionAndAtNone() {
        Fountain fountain = scene.getDescendants(Fountain.class).get(0);

        fountain.change(2 * Fountain.MOST);
        assertThat(fountain.getChildCount()).isEqualTo(1_000_000);

        fountain.change(-995_000);
        game.press(Key.PAGE_DOWN);
        assertThat(fountain.getChildCount()).isZero();
        assertThat(text("count")).isEqualTo("0 sprites");
    }

    @Test
    void everyFruitMovesAndTheStatsShowTheCost() {
        Fruit last = scene.getDescendants(Fruit.class).get(999);
        float before = last.getX();

        game.advance(1.1);

        assertThat(last.getX()).isNotEqualTo(before);
        assertThat(text("stats"))
                .matches("60 frames a second .* ms of work .* " + game.stats().drawCalls() + " draw .* kB uploaded");
    }

    @Test
    void steadyFramesAllocateNothing() {
        // The stats' text changes with the wall clock, and a new digit may need a glyph.
        scene.getDescendants(Readout.class).get(0).pause();

        assertThat(game.steadyAllocation(30)).isZero();
    }

    @Test
    void looksAsItShould() {
        scene.getDescendant("stats", Label.class).setVisible(false);
        game.step(5);

        game.screenshot().assertMatches("fountain");
    }

    private String text(String name) {
        return scene.getDescendant(name, Label.class).getText();
    }

    private TapButton button(String text) {
        return scene.getDescendants(TapButton.class).stream()
                .filter(button -> button.getText().equals(text))
                .findFirst()
                .orElseThrow();
    }
}
