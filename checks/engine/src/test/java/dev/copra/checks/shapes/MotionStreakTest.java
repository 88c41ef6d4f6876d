package dev.copra.checks.shapes;

import static dev.copra.actions.Actions.moveBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.math.Color;
import dev.copra.nodes.MotionStreak;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class MotionStreakTest {
    private Node runner;
    private MotionStreak streak;

    @BeforeEach
    void start(TestGame game) {
        game.start(Application.of("Streak", 200, 40, Scene::new));
        Scene scene = game.scene(Scene.class);
        streak = scene.addChild(new MotionStreak(0.5f, 20, Color.WHITE));
        runner = scene.addChild(new Node());
        runner.setPosition(0, 20);
        streak.follow(runner);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 240})
    void theTrailFadesOverItsTimeAtAnyFrameRate(int framesPerSecond, TestGame game) {
        runner.runAction(moveBy(1, 180, 0));
        game.step(framesPerSecond + 1, 1.0 / framesPerSecond);

        Screenshot shot = game.screenshot();
        assertThat(shot.pixel(178, 20).red()).isCloseTo(251, within(4));
        assertThat(shot.pixel(135, 20).red()).isCloseTo(129, within(4));
        assertThat(List.of(shot.pixel(88, 20), shot.pixel(182, 20), shot.pixel(135, 13)))
                .containsOnly(Color.BLACK);
    }

    @Test
    void theTrailGoesWhenTheNodeRestsOrIsCleared(TestGame game) {
        Screenshot empty = game.screenshot();
        runner.runAction(moveBy(0.5f, 100, 0));
        game.advance(1.1);
        game.screenshot().assertSameAs(empty);

        runner.setX(150);
        game.step();
        assertThat(game.screenshot().pixel(105, 20).red()).isGreaterThan(200);
        runner.setX(20);
        streak.clear();
        game.step();
        game.screenshot().assertSameAs(empty);
    }

    @Test
    void aSteadyTrailAllocatesNothing(TestGame game) {
        runner.runAction(moveBy(100, 10_000, 0));
        game.advance(2);

        assertThat(game.steadyAllocation(30)).isZero();
    }
}
