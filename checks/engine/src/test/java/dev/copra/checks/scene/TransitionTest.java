package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Transition;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Handle;
import dev.copra.transitions.Transitions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class TransitionTest {
    private final List<Scene> pushed = new ArrayList<>();
    private final List<Scene> tapped = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 10, 31})
    void twoPushesWithTransitionsLeaveOneSceneRunningAndInputWorking(int framesBetween, TestGame game) {
        Scene first = game.start();
        first.onTap(touch -> push(game));

        game.tap(5, 5);
        game.step(framesBetween);
        // During a transition a tap is held back, so the second request comes from code.
        if (game.director().isInTransition()) {
            push(game);
        } else {
            game.tap(5, 5);
        }
        game.advance(1);
        game.tap(5, 5);

        assertThat(game.director().getStackDepth()).isEqualTo(3);
        assertThat(List.of(first, pushed.get(0), pushed.get(1)))
                .extracting(Node::isRunning)
                .containsExactly(false, false, true);
        assertThat(tapped).containsExactly(pushed.get(1));
        game.director().popScene();
        game.step();
        assertThat(pushed.get(0).isShown()).isTrue();
    }

    @Test
    void aFadeGoesThroughItsColour(TestGame game) {
        game.start(() -> filled(Color.RED));
        game.director().replaceScene(filled(Color.BLUE), Transitions.fade(0.4f, Color.WHITE));
        game.step(2);
        List<Color> seen = new ArrayList<>();
        for (int quarter = 0; quarter <= 4; quarter++) {
            seen.add(game.screenshot().pixel(100, 100));
            game.step(1, 0.1);
        }

        assertThat(seen).startsWith(Color.RED).endsWith(Color.BLUE).element(2).isEqualTo(Color.WHITE);
        assertThat(seen.get(1).red()).isEqualTo(255);
        assertThat(seen.get(1).green()).isBetween(127, 128);
        assertThat(seen.get(3).blue()).isEqualTo(255);
        assertThat(seen.get(3).green()).isBetween(127, 128);
        assertThat(game.director().isInTransition()).isFalse();
    }

    @Test
    void aTransitionPlaysWhileTheGameIsPaused(TestGame game) {
        Scene below = game.start();
        push(game);
        game.advance(1);
        game.director().pause();

        game.director().popScene(Transitions.fade(0.2f));
        game.advance(0.3);

        assertThat(game.director().isInTransition()).isFalse();
        assertThat(below.isShown()).isTrue();
    }

    @Test
    void poppingDuringAPushReturnsToTheSceneBelowWithItsTimers(TestGame game) {
        Scene below = game.start();
        Handle timer = below.schedule(1, dt -> {});
        push(game);
        game.step(5);

        game.director().popScene();
        game.step();

        assertThat(below.isShown()).isTrue();
        assertThat(timer.isActive()).isTrue();
        assertThat(pushed.get(0).isRunning()).isFalse();
    }

    @Test
    void aFingerHeldIntoATransitionDoesNotTap(TestGame game) {
        game.start();
        push(game);
        game.advance(1);
        game.touchDown(0, 5, 5);

        push(game);
        game.step();
        game.touchUp(0, 5, 5);

        assertThat(tapped).isEmpty();
    }

    @Test
    void whatASceneDoesToItselfDuringATransitionStays(TestGame game) {
        game.start();
        Scene level = new Scene() {
            @Override
            protected void onEnter() {
                setPosition(-300, 0);
                setScale(2);
            }
        };
        level.setRotationSkew(10, 20);
        game.director().replaceScene(level, Transitions.fade(0.2f));
        game.advance(1);

        assertThat(level.getX()).isEqualTo(-300);
        assertThat(level.getScaleX()).isEqualTo(2);
        assertThat(level.getRotationSkewY()).isEqualTo(20);
    }

    @Test
    void whatATransitionDoesToItsScenesIsUndone(TestGame game) {
        Scene first = game.start();
        first.setPosition(7, 8);
        Scene second = new Scene();
        game.director().pushScene(second, new Transition(0.2f) {
            @Override
            protected FloatConsumer begin(Scene outgoing, Scene incoming, Node cover) {
                incoming.setScale(3, 4);
                return progress -> {
                    outgoing.setPosition(-960 * progress, 100 * progress);
                    outgoing.setVisible(false);
                    incoming.setRotation(90 * progress);
                    incoming.setOpacity(100);
                };
            }
        });
        game.advance(1);

        assertThat(first.getPosition()).isEqualTo(new Vec2(7, 8));
        assertThat(first.isVisible()).isTrue();
        assertThat(second.getNodeToParentTransform()).isEqualTo(new Scene().getNodeToParentTransform());
        assertThat(second.getOpacity()).isEqualTo(255);
    }

    private void push(TestGame game) {
        Scene scene = new Scene();
        scene.onTap(touch -> tapped.add(scene));
        pushed.add(scene);
        game.director().pushScene(scene, Transitions.fade(0.5f));
    }

    private static Scene filled(Color color) {
        Scene scene = new Scene();
        scene.addChild(new ColorRect(960, 640, color));
        return scene;
    }
}
