package dev.copra.checks.shapes;

import static dev.copra.actions.Actions.progressFromTo;
import static dev.copra.actions.Actions.progressTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.nodes.ProgressTimer;
import dev.copra.nodes.ProgressTimer.Sweep;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class ProgressTimerTest {
    private static final int SIZE = 60;

    private TestGame game;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        game.start(Application.of("Progress", SIZE, SIZE, Scene::new));
    }

    @ParameterizedTest
    @CsvSource({"CLOCKWISE, 0.5, 0.5", "COUNTERCLOCKWISE, 0.5, 0.5", "CLOCKWISE, 0.2, 0.7", "COUNTERCLOCKWISE, 1, 0"})
    void aDialShowsWhatItsHandHasPassed(Sweep sweep, float middleX, float middleY) {
        ProgressTimer timer = show(sweep);
        timer.setMidpoint(middleX, middleY);
        for (float progress : new float[] {0, 0.1f, 0.125f, 0.25f, 0.45f, 0.7f, 0.95f, 1}) {
            timer.setProgress(progress);
            Screenshot shot = game.screenshot();
            for (int pixel = 0; pixel < SIZE * SIZE; pixel++) {
                double x = pixel % SIZE + 0.5 - middleX * SIZE;
                double y = SIZE - pixel / SIZE - 0.5 - middleY * SIZE;
                double turn = (Math.atan2(sweep == Sweep.CLOCKWISE ? x : -x, y) + 2 * Math.PI) % (2 * Math.PI);
                double pastHand = turn - progress * 2 * Math.PI;
                if (Math.hypot(x, y) * Math.abs(Math.sin(pastHand)) > 1.1) {
                    assertThat(shot.pixel(pixel % SIZE, pixel / SIZE).red())
                            .as("(%s, %s) at %s", x, y, progress)
                            .isEqualTo(pastHand < 0 ? 128 : 0);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"HORIZONTAL, 0, 0, 30, 60", "VERTICAL, 0, 30, 60, 60", "BOTH, 15, 15, 45, 45"})
    void aBarGrowsFromItsMidpoint(Sweep sweep, int left, int top, int right, int bottom) {
        show(sweep).setProgress(0.5f);

        Screenshot shot = game.screenshot();
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                assertThat(shot.pixel(x, y).red())
                        .isEqualTo(x >= left && x < right && y >= top && y < bottom ? 128 : 0);
            }
        }
    }

    @Test
    void actionsMoveTheProgressWithoutAllocating() {
        ProgressTimer timer = show(Sweep.CLOCKWISE);
        timer.setProgress(0.2f);
        timer.runAction(progressTo(1, 0.6f));
        game.step(31);
        assertThat(timer.getProgress()).isCloseTo(0.4f, within(1e-4f));

        timer.runAction(progressFromTo(100, 0, 1).reversed());
        game.step(61);
        assertThat(timer.getProgress()).isCloseTo(0.99f, within(1e-4f));
        assertThat(game.steadyAllocation(30)).isZero();
        assertThatThrownBy(() -> new Node().runAction(progressTo(1, 1))).hasMessageContaining("needs a ProgressTimer");
        assertThatThrownBy(() -> progressTo(1, 50)).hasMessageContaining("from 0.0 to 1.0");
    }

    private ProgressTimer show(Sweep sweep) {
        var timer = new ProgressTimer(game.director().textures().white().frame(), sweep);
        timer.setContentSize(SIZE, SIZE);
        timer.setPosition(SIZE / 2f, SIZE / 2f);
        timer.setOpacity(128);
        return game.scene(Scene.class).addChild(timer);
    }
}
