package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class OverlapTest {
    private Scene scene;

    @BeforeEach
    void start(TestGame game) {
        scene = game.start();
    }

    @ParameterizedTest
    @CsvSource({"0, 0, true", "30, 0, true", "30.5, 0, false", "-30, 20, true", "0, -20.5, false"})
    void uprightNodesOverlapUntilTheirEdgesPart(float x, float y, boolean expected) {
        assertOverlap(box(scene, 0, 0, 40, 20), box(scene, x, y, 20, 20), expected);
    }

    @ParameterizedTest
    @CsvSource({"30, -30, true", "30, 30, false", "45, -45, false"})
    void aTurnedNodeCountsAsItIsDrawnAndNotAsItsBoundingBox(float x, float y, boolean expected) {
        Node bar = box(scene, 0, 0, 100, 10);
        bar.setRotation(45);

        assertOverlap(bar, box(scene, x, y, 16, 16), expected);
    }

    @Test
    void parentsMoveScaleAndMirrorTheirChildren() {
        Node parent = scene.addChild(new Node());
        parent.setPosition(100, 0);
        parent.setScale(-2, 2);
        Node child = box(parent, 20, 0, 10, 10);

        assertOverlap(child, box(scene, 20, 0, 10, 10), false);
        assertOverlap(child, box(scene, 46, 0, 10, 10), true);
    }

    @Test
    void aNodeWithNoSizeIsAPoint() {
        Node point = box(scene, 5, 5, 0, 0);

        assertOverlap(point, box(scene, 0, 0, 20, 20), true);
        assertOverlap(point, box(scene, 0, 0, 8, 8), false);
        assertOverlap(point, box(scene, 5, 9, 0, 0), false);
    }

    @Test
    void askingAllocatesNothing(TestGame game) {
        Node first = box(scene, 0, 0, 20, 20);
        Node second = box(scene, 5, 5, 20, 20);
        scene.schedule(0, dt -> first.setTag(first.overlaps(second) ? 1 : 0));
        game.step(10);

        assertThat(game.steadyAllocation(60)).isZero();
        assertThat(first.getTag()).isEqualTo(1);
    }

    private static Node box(Node parent, float x, float y, float width, float height) {
        Node node = parent.addChild(new Node());
        node.setAnchorPoint(0.5f, 0.5f);
        node.setContentSize(width, height);
        node.setPosition(x, y);
        return node;
    }

    private static void assertOverlap(Node first, Node second, boolean expected) {
        assertThat(first.overlaps(second)).isEqualTo(expected);
        assertThat(second.overlaps(first)).isEqualTo(expected);
    }
}
