package dev.copra.checks.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.math.Color;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class PixelArtTest {
    private static final GameConfig CONFIG = new GameConfig("Pixels", 20, 10).withPixelArt(true);

    @Test
    void everyPixelOfTheArtIsTheSameHardSquare(TestGame game, @TempDir Path folder) {
        new AssetWriter(folder).picture("a.png");
        game.useAssets(folder).start(Application.of(CONFIG.withWindowSize(75, 41), Scene::new));
        int[] stripes = IntStream.range(0, 200)
                .map(pixel -> pixel % 2 == 0 ? AssetWriter.RED : AssetWriter.GREEN)
                .toArray();
        game.scene(Scene.class)
                .addChild(new Sprite(game.director().textures().create("stripes", 20, 10, stripes)))
                .setPosition(10, 5);

        Screenshot screen = game.screenshot();

        for (int x = 0; x < 75; x++) {
            Color stripe = (x - 7) / 3 % 2 == 0 ? new Color(255, 0, 0, 255) : new Color(0, 255, 0, 255);
            assertThat(screen.pixel(x, 20)).as("column %d", x).isEqualTo(x < 7 || x >= 67 ? Color.BLACK : stripe);
        }
        assertThat(game.director().textures().load("a.png").isSmooth()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "SHOW_ALL, 75, 45, 3, 3",
        "SHOW_ALL, 15, 45, 0.75, 0.75",
        "NO_BORDER, 75, 45, 5, 5",
        "FIXED_HEIGHT, 75, 45, 4, 4",
        "FIXED_WIDTH, 75, 45, 3, 3",
        "EXPAND, 75, 45, 3, 3",
        "EXACT_FIT, 75, 45, 3, 4"
    })
    void theScaleIsWholeWhereItFits(ResolutionPolicy policy, int width, int height, float x, float y, TestGame game) {
        game.start(Application.of(CONFIG.withPolicy(policy), Scene::new));
        game.resize(width, height);

        assertThat(game.director().view().getScaleX()).isEqualTo(x);
        assertThat(game.director().view().getScaleY()).isEqualTo(y);
    }
}
