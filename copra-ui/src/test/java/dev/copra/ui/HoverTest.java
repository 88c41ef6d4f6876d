package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.CursorShape;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class HoverTest {
    private TestGame game;
    private Scene scene;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        scene = game.start();
    }

    @Test
    void onlyTheFrontmostWidgetIsHovered() {
        Button button = Bench.show(game, new Button("Play", () -> {}));
        Bench.hover(game, button);
        assertThat(hovered()).containsExactly(button);

        Bench.show(game, new Panel());
        game.mouseMove(481, 320);
        game.step();
        assertThat(hovered()).isEmpty();
    }

    @Test
    void theRowThatTheWheelBringsUnderTheMouseIsHovered() {
        ListView<Integer> list = Bench.show(game, ListView.of(Collections.nCopies(100, 1)));
        Vec2 mouse = Bench.along(list.getRow(3), 0.5f);
        game.mouseMove(mouse.x(), mouse.y());
        game.mouseScroll(mouse.x(), mouse.y(), 0, -1);
        game.step(3);
        assertThat(hovered()).isEmpty();

        game.advance(1);
        assertThat(hovered()).containsExactly((Control) list.getRow(5).getParent());
    }

    @Test
    void aFingerLeavesNothingHovered() {
        ListView<Integer> list = Bench.show(game, ListView.of(Collections.nCopies(100, 1)));
        Bench.hover(game, list.getRow(3));
        Swipes.drag(game, list, 0, 60);
        game.advance(1);

        assertThat(hovered()).isEmpty();
    }

    @Test
    void aTextBoxShowsTheIBeamWhileItCanBeClicked() {
        TextField field = Bench.show(game, new TextField());
        Bench.hover(game, field);
        assertThat(game.cursor()).isEqualTo(CursorShape.TEXT);

        var popup = new Popup();
        popup.open(scene);
        game.step();
        assertThat(game.cursor()).isEqualTo(CursorShape.ARROW);
        popup.close();
        game.step();
        assertThat(game.cursor()).isEqualTo(CursorShape.TEXT);

        field.setEnabled(false);
        game.step();
        assertThat(game.cursor()).isEqualTo(CursorShape.ARROW);
    }

    @Test
    void theGamesOwnCursorOutranksTheIBeamAndOutlastsIt() {
        TextField field = Bench.show(game, new TextField());
        Bench.hover(game, field);
        game.director().window().setCursor(CursorShape.WAIT);
        assertThat(game.cursor()).isEqualTo(CursorShape.WAIT);

        field.removeFromParent();
        game.step();
        assertThat(game.cursor()).isEqualTo(CursorShape.WAIT);
        game.director().window().setCursor(CursorShape.ARROW);
        assertThat(game.cursor()).isEqualTo(CursorShape.ARROW);
    }

    private List<Control> hovered() {
        return scene.getDescendants(Control.class).stream()
                .filter(Control::isHovered)
                .toList();
    }
}
