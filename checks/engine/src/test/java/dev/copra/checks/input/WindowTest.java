package dev.copra.checks.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.assets.AssetException;
import dev.copra.graphics.internal.PngWriter;
import dev.copra.input.CursorShape;
import dev.copra.scene.FullScreenChanged;
import dev.copra.scene.GameWindow;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class WindowTest {
    @Test
    void theCursorIsAShapeOrASmallPictureUntilARestart(TestGame game, @TempDir Path assets) throws IOException {
        Files.write(assets.resolve("small.png"), PngWriter.encode(8, 8, new int[64]));
        Files.write(assets.resolve("wide.png"), PngWriter.encode(129, 1, new int[129]));
        game.useAssets(assets).start();
        GameWindow window = game.director().window();

        window.setCursor(CursorShape.HIDDEN);
        assertThat(game.cursor()).isEqualTo(CursorShape.HIDDEN);
        window.setCursor("small.png", 7, 0);
        assertThatIllegalArgumentException().isThrownBy(() -> window.setCursor("small.png", 8, 0));
        assertThatThrownBy(() -> window.setCursor("wide.png", 0, 0))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("wide.png", "128");
        assertThat(game.cursorPicture()).isEqualTo("small.png");

        game.director().restart();
        game.step();
        assertThat(game.cursor()).isEqualTo(CursorShape.ARROW);
    }

    @Test
    void theGameHearsOfTheFullScreenWhoeverChangedIt(TestGame game) {
        List<Boolean> heard = new ArrayList<>();
        game.start().on(FullScreenChanged.class, change -> heard.add(change.fullScreen()));
        game.director().window().setFullScreen(true);
        game.step();
        assertThat(game.director().window().isFullScreen()).isTrue();
        game.setFullScreen(false);
        game.setFullScreen(false);
        assertThat(heard).containsExactly(true, false);
    }
}
