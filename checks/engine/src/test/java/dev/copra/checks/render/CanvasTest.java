package dev.copra.checks.render;

import static dev.copra.math.Color.BLACK;
import static dev.copra.math.Color.BLUE;
import static dev.copra.math.Color.GREEN;
import static dev.copra.math.Color.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.graphics.Painter;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class CanvasTest {
    private Scene scene;

    @BeforeEach
    void start(TestGame game) {
        game.start(Application.of("Canvas", 100, 100, Scene::new));
        scene = game.scene(Scene.class);
    }

    @Test
    void paintsShapesInItsOwnSpace(TestGame game) {
        CanvasNode canvas = scene.addChild(canvas(painter -> {
            painter.circle(0, 0, 20, RED);
            painter.line(30, -40, 30, 40, 4, GREEN);
            painter.rect(-50, -50, 10, 20, BLUE);
        }));
        canvas.setPosition(50, 50);

        Screenshot shot = game.screenshot();
        assertThat(List.of(shot.pixel(63, 63), shot.pixel(65, 65))).containsExactly(RED, BLACK);
        assertThat(List.of(shot.pixel(77, 50), shot.pixel(78, 50), shot.pixel(81, 10), shot.pixel(81, 9)))
                .containsExactly(BLACK, GREEN, GREEN, BLACK);
        assertThat(List.of(shot.pixel(9, 80), shot.pixel(9, 79), shot.pixel(10, 80)))
                .containsExactly(BLUE, BLACK, BLACK);
    }

    @Test
    void editsMadeWhilePaintingShowInTheNextFrame(TestGame game) {
        ColorRect doomed = scene.addChild(new ColorRect(100, 100, RED));
        scene.addChild(canvas(painter -> {
            if (doomed.getParent() != null) {
                doomed.removeFromParent();
                scene.addChild(new ColorRect(10, 10, GREEN));
            }
        }));

        assertThat(game.screenshot().pixel(5, 95)).isEqualTo(RED);
        Screenshot next = game.screenshot();
        assertThat(List.of(next.pixel(5, 95), next.pixel(50, 50))).containsExactly(GREEN, BLACK);
    }

    @Test
    void aCanvasRemovedByAnEarlierOneIsNotAskedToPaint(TestGame game) {
        List<String> painted = new ArrayList<>();
        CanvasNode later = canvas(painter -> painted.add("later"));
        scene.addChild(canvas(painter -> {
            painted.add("earlier");
            later.removeFromParent();
        }));
        scene.addChild(later);

        game.step();

        assertThat(painted).containsExactly("earlier");
    }

    @Test
    void aKeptPainterIsRefused(TestGame game) {
        List<Painter> kept = new ArrayList<>();
        scene.addChild(canvas(kept::add));
        game.step();

        assertThatThrownBy(() -> kept.get(0).rect(0, 0, 1, 1, RED)).hasMessageContaining("only inside the draw method");
    }

    static CanvasNode canvas(Consumer<Painter> artist) {
        return new CanvasNode() {
            @Override
            protected void draw(Painter painter) {
                artist.accept(painter);
            }
        };
    }
}
