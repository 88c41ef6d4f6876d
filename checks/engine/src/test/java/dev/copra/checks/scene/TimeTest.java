package dev.copra.checks.scene;

import static dev.copra.actions.Actions.moveBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.time.Timing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class TimeTest {
    private static final double TEN_MINUTES = 600;

    private final List<Float> steps = new ArrayList<>();
    private int firings;

    @ParameterizedTest
    @ValueSource(strings = {"suspended with no frames", "suspended with frames", "stalled"})
    void aLongAbsenceIsNoGiantStep(String absence, TestGame game) {
        Node node = game.start().addChild(new Node());
        node.runAction(moveBy(5, 100, 0));
        node.schedule(0, steps::add);
        node.schedule(0.5f, dt -> firings++);
        game.step(61);
        steps.clear();
        firings = 0;

        if (absence.equals("stalled")) {
            game.step(1, TEN_MINUTES);
        } else {
            boolean frames = absence.endsWith("with frames");
            game.suspend();
            game.step(frames ? 600 : 0, 1);
            game.resume();
            game.step(1, frames ? 1.0 / 60 : TEN_MINUTES);
            assertThat(steps).containsExactly(0f);
        }
        // Some systems deliver the long step a frame late.
        game.step(1, TEN_MINUTES);
        game.step();

        assertThat(steps).hasSize(3).allMatch(dt -> dt <= 0.1f);
        assertThat(node.getX()).isBetween(20f, 24.5f);
        assertThat(firings).isZero();
    }

    @Test
    void aTimerThatCancelsItselfRunsOnceInALongFrame(TestGame game) {
        Scene scene = game.start();
        game.director().setMaxDeltaTime(Float.POSITIVE_INFINITY);
        scene.schedule(Timing.every(0.1f).named("once"), dt -> {
            firings++;
            scene.unschedule("once");
        });
        game.step();
        game.step(2, 0.5);
        assertThat(firings).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 90, 144})
    void fixedStepsKeepPaceWithTimeAtAnyFrameRate(int rate, TestGame game) {
        float[] smoothed = new float[1];
        game.start().scheduleFixed(0.02f, steps::add, fraction -> smoothed[0] = (steps.size() + fraction) * 0.02f);

        for (int frame = 1; frame <= 2 * rate; frame++) {
            game.step(1, 1.0 / rate);
            assertThat(smoothed[0]).isCloseTo((float) frame / rate, within(1e-4f));
        }
        assertThat(steps).hasSize(100).containsOnly(0.02f);
    }

    @Test
    void anUpdateThatSchedulesItselfAfreshStillRunsOnceAFrame(TestGame game) {
        Node node = game.start().addChild(new Node() {
            @Override
            protected void update(float dt) {
                steps.add(dt);
                // The limit turns a frame without end into a failure.
                if (steps.size() < 100) {
                    unscheduleAll();
                    scheduleUpdate();
                }
            }
        });
        node.scheduleUpdate();
        game.step(3);

        assertThat(steps).hasSize(3);
    }

    @Test
    void fixedStepsStartedFromAStepDoNotReplayTheFrame(TestGame game) {
        restartFixedSteps(game.start());
        game.step(3);

        assertThat(steps).hasSize(3);
    }

    @Test
    void aTimerDoesNotDriftOverAnHour(TestGame game) {
        game.start().schedule(1, dt -> firings++);
        game.step(1 + 3600 * 16, 1.0 / 16);
        assertThat(firings).isEqualTo(3600);
    }

    @Test
    void aPausedTreeHoldsLaterChildrenAndSurvivesBeingCovered(TestGame game) {
        Node level = game.start().addChild(new Node());
        level.setTreePaused(true);
        Node enemy = level.addChild(new Node()).addChild(new Node());
        enemy.scheduleFixed(1f / 60, dt -> firings++);
        game.director().pushScene(new Scene());
        game.step();
        game.director().popScene();
        game.step(3);
        assertThat(enemy.isPaused()).isTrue();
        assertThat(firings).isZero();

        level.setTreePaused(false);
        game.step(3);
        assertThat(firings).isEqualTo(3);
    }

    @Test
    void resumingATreeLeavesANodeThatWasPausedByItself(TestGame game) {
        Scene scene = game.start();
        Node sleeper = scene.addChild(new Node());
        sleeper.scheduleFixed(1f / 60, dt -> firings++);
        sleeper.pause();
        scene.setTreePaused(true);
        scene.setTreePaused(false);
        game.step(3);
        assertThat(firings).isZero();
    }

    @Test
    void gameTimeIsScaledAndLeavesOutPauses(TestGame game) {
        game.start();
        game.director().scheduler().setTimeScale(0.5f);
        game.advance(2);
        game.director().pause();
        game.advance(2);
        assertThat(game.director().scheduler().getTime()).isCloseTo(1, within(1e-5));
    }

    private void restartFixedSteps(Node node) {
        node.unscheduleAll();
        node.scheduleFixed(1f / 120, step -> {
            steps.add(step);
            if (steps.size() < 100) {
                restartFixedSteps(node);
            }
        });
    }
}
