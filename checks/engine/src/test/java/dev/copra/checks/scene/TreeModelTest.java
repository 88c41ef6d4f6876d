package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random edits to the tree, many of them from inside lifecycle hooks, against a simple model and the hooks' rules. */
@CopraTest
class TreeModelTest {
    private final List<Probe> probes = new ArrayList<>();
    private Random random;
    private Scene scene;
    private long arrivals;
    private int hookEditsLeft;
    private int editsInHooks;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void orderAndParentsFollowTheModel(long seed, TestGame game) {
        start(seed, game, 300);
        Map<Node, List<Probe>> model = new HashMap<>();
        for (int round = 0; round < 200; round++) {
            for (int edits = random.nextInt(round % 10 == 0 ? 1500 : 20); edits >= 0; edits--) {
                editWithModel(model);
            }
            game.step();

            List<Probe> expected = new ArrayList<>(model.getOrDefault(scene, List.of()));
            expected.sort(Comparator.comparing(Probe::getZOrder).thenComparing(probe -> probe.arrival));
            assertThat(scene.getChildren()).containsExactlyElementsOf(expected);
            for (Probe probe : probes) {
                assertThat(probe.getChildren())
                        .containsExactlyInAnyOrderElementsOf(model.getOrDefault(probe, List.of()));
            }
            assertSettled(game);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void hooksMayEditAnything(int seed, TestGame game) {
        start(seed, game, 12);
        for (int round = 0; round < 500; round++) {
            hookEditsLeft = random.nextInt(6);
            edit(any());
            hookEditsLeft = 0;
            game.step();
            assertSettled(game);
        }
        assertThat(editsInHooks).isGreaterThan(100);
    }

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    private void start(long seed, TestGame game, int count) {
        random = new Random(seed);
        scene = game.start();
        for (int i = 0; i < count; i++) {
            probes.add(new Probe());
        }
    }

    private void editWithModel(Map<Node, List<Probe>> model) {
        Probe probe = any();
        int z = random.nextBoolean() ? random.nextInt(3) : random.nextInt();
        if (probe.getParent() == null) {
            Node parent = random.nextInt(4) == 0 ? any() : scene;
            if (!isWithin(parent, probe)) {
                parent.addChild(probe, z).arrival = arrivals++;
                model.computeIfAbsent(parent, key -> new ArrayList<>()).add(probe);
            }
        } else if (random.nextInt(3) == 0) {
            model.get(probe.getParent()).remove(probe);
            probe.removeFromParent(false);
        } else if (random.nextBoolean()) {
            probe.arrival = z == probe.getZOrder() ? probe.arrival : arrivals++;
            probe.setZOrder(z);
        } else {
            probe.arrival = arrivals++;
            probe.getParent().reorderChild(probe, z);
        }
    }

    private void edit(Probe probe) {
        int choice = random.nextInt(8);
        if (choice == 0) {
            probe.removeAllChildren(false);
        } else if (choice == 1) {
            probe.setZOrder(random.nextInt(3) - 1);
        } else {
            probe.removeFromParent(choice == 2);
            Node parent = random.nextInt(3) == 0 ? scene : any();
            if (choice > 3 && probe.getParent() == null && !isWithin(parent, probe)) {
                parent.addChild(probe);
                probe.scheduleUpdate();
            }
        }
    }

    /** Between edits: a node runs exactly if it is in the scene, has had the hooks to match, and is drawn once. */
    private void assertSettled(TestGame game) {
        int inScene = 0;
        for (Probe probe : probes) {
            boolean expected = isWithin(probe, scene);
            inScene += expected ? 1 : 0;
            assertThat(probe.isRunning()).isEqualTo(expected);
            assertThat(probe.entered).isEqualTo(expected);
            assertThat(probe.settled).isEqualTo(expected);
            assertThat(probe.getChildren()).allMatch(child -> child.getParent() == probe);
        }
        assertThat(game.stats().quads()).isEqualTo(inScene);
    }

    private Probe any() {
        return probes.get(random.nextInt(probes.size()));
    }

    private static boolean isWithin(Node node, Node ancestor) {
        return node != null && (node == ancestor || isWithin(node.getParent(), ancestor));
    }

    private final class Probe extends ColorRect {
        long arrival;
        boolean entered;
        boolean settled;

        Probe() {
            super(1, 1, Color.WHITE);
        }

        @Override
        protected void onEnter() {
            assertThat(entered).as("entered twice").isFalse();
            entered = true;
            meddle();
        }

        @Override
        protected void onEnterTransitionDidFinish() {
            assertThat(entered).isTrue();
            assertThat(settled).as("settled twice").isFalse();
            settled = true;
            meddle();
        }

        @Override
        protected void onExitTransitionDidStart() {
            assertThat(entered).isTrue();
            meddle();
        }

        @Override
        protected void onExit() {
            assertThat(entered).as("exited without entering").isTrue();
            entered = false;
            settled = false;
            meddle();
        }

        @Override
        protected void onCleanup() {
            meddle();
        }

        @Override
        protected void update(float dt) {
            assertThat(entered).as("updated outside the scene").isTrue();
        }

        private void meddle() {
            if (hookEditsLeft > 0 && random.nextBoolean()) {
                hookEditsLeft--;
                editsInHooks++;
                int choice = random.nextInt(3);
                edit(choice == 0 ? this : choice == 1 && getParent() instanceof Probe parent ? parent : any());
            }
        }
    }
}
