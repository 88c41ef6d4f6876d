package dev.copra.checks.actions;

import static dev.copra.actions.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Transition;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Timing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The right behaviour where Cocos2d-x has a bug, and so the conformance vectors have no rows to compare with. */
@CopraTest
class QuirkTest {
    private final List<String> log = new ArrayList<>();
    private TestGame game;
    private Director director;
    private Node node;

    @BeforeEach
    void start(TestGame fresh) {
        game = fresh;
        node = game.start(() -> new LoggingScene("A")).addChild(new Node());
        director = game.director();
        director.setMaxDeltaTime(Float.POSITIVE_INFINITY);
        log.clear();
    }

    @Test
    void aTintStopsAtTheEndsOfItsRange() {
        node.setColor(200, 60, 50);
        node.runAction(tintBy(1, 101, -101, 0));

        game.step(3, 0.25);
        assertThat(node.getColor()).isEqualTo(new Color(250, 9, 50));
        game.step(1, 0.25);
        assertThat(node.getColor()).isEqualTo(new Color(255, 0, 50));
    }

    @Test
    void aStoppedBlinkRestoresVisibility() {
        node.runAction(blink(1, 2));
        game.step(2, 0.125);
        assertThat(node.isVisible()).isFalse();

        node.stopAllActions();

        assertThat(node.isVisible()).isTrue();
    }

    @Test
    void anEndlessActionRunsAtTheEndOfASequence() {
        node.runAction(sequence(moveBy(0.25f, 20, 0), repeatForever(rotateBy(0.5f, 90))));

        game.step(13, 0.125);

        assertThat(node.getX()).isEqualTo(20);
        assertThat(node.getRotation()).isEqualTo(225);
        assertThat(node.getActionCount()).isEqualTo(1);
    }

    @Test
    void anOvershootingFadeStaysOpaque() {
        node.setOpacity(0);
        node.runAction(fadeIn(1).ease(Ease.BACK_OUT));
        List<Integer> opacities = new ArrayList<>();

        for (int frame = 0; frame < 9; frame++) {
            game.step(1, 0.125);
            opacities.add(node.getOpacity());
        }

        assertThat(opacities).containsExactly(0, 125, 208, 255, 255, 255, 255, 255, 255);
    }

    @Test
    void anExponentialEaseInLandsOnItsTarget() {
        node.runAction(moveBy(1, 1000, 0).ease(Ease.EXPO_IN));

        game.step(5, 0.25);

        assertThat(node.getX()).isEqualTo(1000);
    }

    @Test
    void aBounceAcrossACallbackFiresItOnceAndKeepsToThePath() {
        Action path = sequence(moveBy(0.875f, 70, 0), call(() -> log.add("x")), moveBy(0.125f, 0, 10));
        node.runAction(path.ease(Ease.BOUNCE_OUT));

        for (int frame = 0; frame <= 16; frame++) {
            game.step(1, 0.0625);
            float distance = 80 * Ease.BOUNCE_OUT.apply(frame / 16f);
            assertThat(node.getX()).isCloseTo(Math.min(distance, 70), within(1e-3f));
            assertThat(node.getY()).isCloseTo(Math.max(distance - 70, 0), within(1e-3f));
        }

        assertThat(node.getPosition()).isEqualTo(new Vec2(70, 10));
        assertThat(log).containsExactly("x");
    }

    @Test
    void aDelayedEveryFrameTimerFiresOnceInTheFrameWhereItsDelayEnds() {
        List<Float> waits = new ArrayList<>();
        node.schedule(Timing.every(0).after(0.25f), waits::add);

        game.step(3, 0.125);
        assertThat(waits).containsExactly(0.25f);
        game.step(2, 0.125);
        assertThat(waits).containsExactly(0.25f, 0.125f, 0.125f);
    }

    @Test
    void twoPopsInAFrameCleanUpBothScenesOnce() {
        director.pushScene(new LoggingScene("B"));
        game.step();
        director.pushScene(new LoggingScene("C"));
        game.step();
        log.clear();

        director.popScene();
        director.popScene();
        game.step(2);

        assertThat(log).containsExactly("cleanup B", "exit C", "cleanup C", "enter A");
    }

    @Test
    void aPushUndoneInTheSameFrameLeavesTheSceneItsCallbacks() {
        node.schedule(0, dt -> log.add("tick"));
        game.step();

        director.pushScene(new LoggingScene("B"));
        director.popScene();
        game.step(2);

        assertThat(log).containsExactly("cleanup B", "tick", "tick");
    }

    @Test
    void aReplaceDuringATransitionRetiresBothScenesAndEntersTheNewOne() {
        Scene second = new LoggingScene("B");
        Scene third = new LoggingScene("C");
        director.replaceScene(second, new Transition(1) {
            @Override
            protected FloatConsumer begin(Scene outgoing, Scene incoming, Node cover) {
                return progress -> {};
            }
        });
        game.step(2, 0.125);
        assertThat(director.isInTransition()).isTrue();

        director.replaceScene(third);
        game.step(13, 0.125);

        assertThat(log).containsExactly("enter B", "exit A", "cleanup A", "exit B", "cleanup B", "enter C");
        assertThat(director.getRunningScene()).isSameAs(third);
        assertThat(second.isRunning()).isFalse();
    }

    private final class LoggingScene extends Scene {
        LoggingScene(String name) {
            setName(name);
        }

        @Override
        protected void onEnter() {
            log.add("enter " + getName());
        }

        @Override
        protected void onExit() {
            log.add("exit " + getName());
        }

        @Override
        protected void onCleanup() {
            log.add("cleanup " + getName());
        }
    }
}
