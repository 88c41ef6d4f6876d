package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.math.Rect;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.scene.View;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class ExpandTest {
    @ParameterizedTest
    @CsvSource({"800, 600, 400, 300", "1200, 600, 600, 300", "800, 1000, 400, 500", "100, 400, 400, 1600"})
    void oneSideGrowsToFillTheScreen(int pixelWidth, int pixelHeight, float width, float height, TestGame game) {
        View view = start(game);
        game.resize(pixelWidth, pixelHeight);

        assertThat(view.getVisibleRect()).isEqualTo(new Rect(0, 0, width, height));
        assertThat(view.getViewport()).isEqualTo(new Rect(0, 0, pixelWidth, pixelHeight));
    }

    @Test
    void theOtherSideIsKeptExactlyAtAnyScale(TestGame game) {
        View view = start(game);
        for (int pixels = 100; pixels < 500; pixels++) {
            game.resize(pixels, 700);
            assertThat(view.getDesignSize().width()).isEqualTo(400);
            game.resize(700, pixels);
            assertThat(view.getDesignSize().height()).isEqualTo(300);
        }
    }

    private static View start(TestGame game) {
        game.start(Application.of(new GameConfig("Expand", 400, 300).withPolicy(ResolutionPolicy.EXPAND), Scene::new));
        return game.director().view();
    }
}
