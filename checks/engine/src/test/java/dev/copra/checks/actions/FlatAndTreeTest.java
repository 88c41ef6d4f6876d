package dev.copra.checks.actions;

import static dev.copra.actions.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Ease;
import dev.copra.scene.Action;
import dev.copra.scene.ActionRun;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Simple chains play from a flat program, unless wrapped, when they play as a tree. A game must not be able to tell. */
@CopraTest
class FlatAndTreeTest {
    private static final List<Ease> EASES =
            List.of(Ease.SINE_IN_OUT, Ease.BACK_IN_OUT, Ease.BOUNCE_OUT, Ease.ELASTIC_OUT, t -> 4 * t * (1 - t));

    static IntStream seeds() {
        return IntStream.range(0, 300);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void bothWaysOfPlayingAgreeInEveryFrame(int seed, TestGame game) {
        Random random = new Random(seed);
        Scene scene = game.start();
        game.director().setMaxDeltaTime(Float.POSITIVE_INFINITY);
        Actor flat = scene.addChild(new Actor());
        Actor tree = scene.addChild(new Actor());
        Action action = flatAction(random);

        ActionRun flatRun = flat.runAction(action);
        ActionRun treeRun = tree.runAction(targeted(tree, action));
        assertThat(flatRun.getClass().getSimpleName()).isEqualTo("FlatRun");
        assertThat(treeRun.getClass().getSimpleName()).isEqualTo("TreeRun");

        for (int frame = 0; frame < 60; frame++) {
            if (random.nextInt(6) == 0) {
                float push = amount(random);
                float speed = random.nextInt(5) / 2f;
                flat.setX(flat.getX() + push);
                tree.setX(tree.getX() + push);
                flatRun.setSpeed(speed);
                treeRun.setSpeed(speed);
            }
            game.step(1, seconds(random) / (random.nextInt(10) == 0 ? 0.25 : 4));

            assertThat(tree.geometry()).as("frame %d", frame).containsExactly(flat.geometry(), within(0.01f));
            assertThat(tree.getOpacity()).isCloseTo(flat.getOpacity(), within(1));
            assertThat(tree.isVisible()).isEqualTo(flat.isVisible());
            assertThat(tree.calls).isEqualTo(flat.calls);
            assertThat(treeRun.isActive()).isEqualTo(flatRun.isActive());
        }
    }

    private static Action flatAction(Random random) {
        Action lap = chain(random, 2);
        return switch (random.nextInt(3)) {
            case 0 -> lap;
            case 1 -> repeat(1 + random.nextInt(5), lap);
            default -> lap.duration() > 0.05 ? repeatForever(lap) : lap;
        };
    }

    private static Action chain(Random random, int depth) {
        if (depth == 0 || random.nextInt(4) == 0) {
            return step(random);
        }
        return sequence(IntStream.range(0, 1 + random.nextInt(4))
                .mapToObj(i -> chain(random, depth - 1))
                .toList());
    }

    private static Action step(Random random) {
        int id = random.nextInt(1000);
        return switch (random.nextInt(10)) {
            case 0 -> delay(seconds(random));
            case 1 -> callWithNode(node -> ((Actor) node).hear(id));
            case 2 -> random.nextBoolean() ? toggleVisibility() : place(amount(random), amount(random));
            case 3, 4, 5 -> glide(random).ease(EASES.get(random.nextInt(EASES.size())));
            default -> glide(random);
        };
    }

    private static Action glide(Random random) {
        float seconds = seconds(random);
        float x = amount(random);
        float y = amount(random);
        return switch (random.nextInt(9)) {
            case 0 -> moveBy(seconds, x, y);
            case 1 -> moveTo(seconds, x, y);
            case 2 -> rotateBy(seconds, x, y);
            case 3 -> rotateTo(seconds, x);
            case 4 -> scaleBy(seconds, x / 50, y / 50);
            case 5 -> scaleTo(seconds, x / 10, y / 10);
            case 6 -> skewBy(seconds, x / 50, y / 50);
            case 7 -> skewTo(seconds, x, y);
            default -> fadeTo(seconds, random.nextInt(256));
        };
    }

    /** Often round, so that frames land on the boundaries between steps. */
    private static float seconds(Random random) {
        return random.nextBoolean() ? random.nextInt(5) / 10f : random.nextFloat();
    }

    private static float amount(Random random) {
        return random.nextFloat() * 100 - 50;
    }

    private static final class Actor extends Node {
        final List<Integer> calls = new ArrayList<>();

        void hear(int id) {
            calls.add(id);
            if (calls.size() == 7) {
                stopAllActions();
            }
        }

        float[] geometry() {
            return new float[] {
                getX(), getY(), getRotationSkewX(), getRotationSkewY(), getScaleX(), getScaleY(), getSkewX(), getSkewY()
            };
        }
    }
}
