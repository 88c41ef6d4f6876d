package dev.copra.checks.actions;

import static dev.copra.actions.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.ActionRun;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class CompositionTest {
    private final Action count = call(() -> this.calls++);
    private int calls;
    private TestGame game;
    private Scene scene;
    private Node node;

    @BeforeEach
    void start(TestGame fresh) {
        game = fresh;
        scene = game.start();
        node = scene.addChild(new Node());
        game.director().setMaxDeltaTime(Float.POSITIVE_INFINITY);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.0 / 30, 1.0 / 60, 1.0 / 144, 10})
    void repeatsCountExactlyAtAnyFrameRate(double dt) {
        assertThat(callsMadeBy(repeat(1, count), dt)).isEqualTo(1);
        assertThat(callsMadeBy(repeat(3, count), dt)).isEqualTo(3);
        assertThat(callsMadeBy(repeat(3, sequence(count, delay(0.1f))), dt)).isEqualTo(3);
        assertThat(callsMadeBy(repeat(3, sequence(delay(0.1f), count)), dt)).isEqualTo(3);
        assertThat(callsMadeBy(repeat(3, repeat(2, spawn(delay(0.1f), count))), dt))
                .isEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachCallbackInASpawnRunsOnce(boolean besideAMove) {
        int[] counts = new int[5];
        List<Action> parts = new ArrayList<>();
        IntStream.range(0, 5).forEach(i -> parts.add(call(() -> counts[i]++)));
        if (besideAMove) {
            parts.add(2, moveBy(1, 100, 0));
        }

        node.runAction(spawn(parts));
        game.advance(2);

        assertThat(counts).containsExactly(1, 1, 1, 1, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 60, 90, 120, 144})
    void aMoveEndsExactlyOnItsTargetInTheFrameThatCompletesItsTime(int framesPerSecond) {
        node.setPosition(0.1f, 1e4f);
        ActionRun run = node.runAction(moveTo(2, 33.3f, -0.7f));

        game.step(2 * framesPerSecond, 1.0 / framesPerSecond);
        assertThat(run.isActive()).isTrue();
        game.step(1, 1.0 / framesPerSecond);

        assertThat(run.isActive()).isFalse();
        assertThat(node.getPosition()).isEqualTo(new Vec2(33.3f, -0.7f));
    }

    @Test
    void anHourOfLapsNeitherDriftsNorLosesCount() {
        node.setX(100);
        node.runAction(repeatForever(sequence(moveBy(0.75f, 40, 0), moveBy(0.75f, -40, 0), count)));

        game.step(1 + 3600 * 64, 1.0 / 64);

        assertThat(calls).isEqualTo(2400);
        assertThat(node.getX()).isEqualTo(100);
    }

    @Test
    void nodesThatShareAnActionKeepTheirOwnProgress() {
        Node late = scene.addChild(new Node());
        Action shared = spawn(moveBy(1, 80, 0), count);

        node.runAction(shared);
        game.step(2, 0.25);
        late.runAction(shared);
        game.step(2, 0.25);

        assertThat(node.getX()).isEqualTo(60);
        assertThat(late.getX()).isEqualTo(20);
        assertThat(calls).isEqualTo(2);
    }

    @Test
    void anEndlessPartKeepsASpawnGoing() {
        Action action = spawn(repeatForever(rotateBy(1, 90)), sequence(moveBy(1, 10, 0), count));
        node.runAction(action);

        game.step(4, 1);

        assertThat(action.duration()).isInfinite();
        assertThat(node.getRotation()).isEqualTo(270);
        assertThat(node.getX()).isEqualTo(10);
        assertThat(calls).isEqualTo(1);
    }

    @Test
    void aFinishedPartOfASpawnLetsGoOfItsProperty() {
        node.runAction(spawn(rotateBy(0.5f, 90), delay(2)));
        game.step(3, 0.5);

        node.setRotation(5);
        game.step(1, 0.5);

        assertThat(node.getRotation()).isEqualTo(5);
    }

    @Test
    void aCallbackThatStopsItsRunStopsTheRestOfASpawnAndOfARepeat() {
        node.runAction(repeat(5, spawn(count, callWithNode(Node::stopAllActions), count, moveBy(0, 10, 0))));

        game.step();

        assertThat(calls).isEqualTo(1);
        assertThat(node.getX()).isZero();
    }

    @Test
    void nothingRunsAfterRemoveSelf() {
        node.runAction(sequence(removeSelf(), count));

        game.step();

        assertThat(node.getParent()).isNull();
        assertThat(calls).isZero();
    }

    @Test
    void cleanupRestoresABlinkDeepInAnAction() {
        node.runAction(repeatForever(sequence(delay(1), spawn(blink(1, 1).speed(2), delay(1)))));
        game.step(10, 0.125);
        assertThat(node.isVisible()).isFalse();

        node.removeFromParent();

        assertThat(node.isVisible()).isTrue();
    }

    @Test
    void aSpeedInsideASequenceChangesOnlyItsPart() {
        Action action = sequence(moveBy(1, 80, 0).speed(4), moveBy(1, 0, 80));
        node.runAction(action);

        game.step(3, 0.25);

        assertThat(action.duration()).isEqualTo(1.25f);
        assertThat(node.getPosition()).isEqualTo(new Vec2(80, 20));
    }

    @Test
    void anOutermostSpeedIsTheRunsOwnAndCanBeReplaced() {
        ActionRun run = node.runAction(moveBy(1, 80, 0).speed(0));
        game.step(3, 0.25);
        assertThat(run.getSpeed()).isZero();

        run.setSpeed(2);
        game.step(1, 0.25);

        assertThat(node.getX()).isEqualTo(40);
    }

    @Test
    void anEaseThatDrawsBackReachesPastALeadingCallback() {
        node.runAction(sequence(count, moveBy(1, 100, 0)).ease(Ease.BACK_IN));

        game.step(2, 0.4);

        assertThat(node.getX()).isCloseTo(100 * Ease.BACK_IN.apply(0.4f), within(1e-3f));
        assertThat(calls).isEqualTo(1);
    }

    @Test
    void aSequenceTooLongForAFlatProgramStillPlaysInFull() {
        node.runAction(sequence(
                IntStream.range(0, 300).mapToObj(i -> moveBy(0.01f, 1, 0)).toList()));

        game.step(5, 1);

        assertThat(node.getX()).isEqualTo(300);
    }

    @Test
    void emptyGroupsFinishAtOnce() {
        node.runAction(sequence(sequence(), spawn(), count));

        game.step();

        assertThat(calls).isEqualTo(1);
        assertThat(node.getActionCount()).isZero();
    }

    @Test
    void anActionFollowedByItsReverseLeavesTheNodeAsItWas() {
        List<Vec2> points = List.of(new Vec2(5, 5), new Vec2(50, 0), new Vec2(60, 70));
        Action out = sequence(
                hide(),
                spawn(jumpBy(0.3f, 10, 20, 30, 2), scaleBy(0.7f, 4), fadeOut(0.2f), count),
                repeat(2, catmullRomBy(0.4f, points).ease(Ease.ELASTIC_OUT)),
                tintBy(0.3f, -50, -60, -70).speed(3));
        node.runAction(sequence(out, out.reversed()));

        game.advance(4);

        assertThat(node.getPosition().length()).isLessThan(1e-3f);
        assertThat(node.getScaleX()).isEqualTo(1);
        assertThat(node.getOpacity()).isEqualTo(255);
        assertThat(node.getColor()).isEqualTo(Color.WHITE);
        assertThat(node.isVisible()).isTrue();
        assertThat(calls).isEqualTo(2);
    }

    private int callsMadeBy(Action action, double dt) {
        calls = 0;
        ActionRun run = node.runAction(action);
        game.step(2 + (int) (1 / dt), dt);
        assertThat(run.isActive()).isFalse();
        return calls;
    }
}
