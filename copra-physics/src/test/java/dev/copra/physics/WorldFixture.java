package dev.copra.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** A running scene with a world, and short ways to put bodies in it. */
@CopraTest
abstract class WorldFixture {
    TestGame game;
    Scene scene;
    PhysicsWorld world;

    @BeforeEach
    void startWorld(TestGame testGame) {
        game = testGame;
        scene = game.start();
        world = scene.addComponent(new PhysicsWorld());
    }

    static List<Vec2> points(float... coordinates) {
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < coordinates.length; i += 2) {
            points.add(new Vec2(coordinates[i], coordinates[i + 1]));
        }
        return points;
    }

    static PhysicsBody put(Node parent, PhysicsBody body, float x, float y) {
        Node node = new Node();
        node.setPosition(x, y);
        parent.addChild(node);
        return node.addComponent(body);
    }

    PhysicsBody put(PhysicsBody body, float x, float y) {
        return put(scene, body, x, y);
    }

    /** Adds a box of 20 by 20. */
    PhysicsBody crate(float x, float y) {
        return put(PhysicsBody.box(20, 20), x, y);
    }

    /** Adds a wide floor whose top is at 0. */
    PhysicsBody floor() {
        return put(PhysicsBody.box(20_000, 40).setDynamic(false), 0, -20);
    }

    static float x(PhysicsBody body) {
        return body.getOwner().getX();
    }

    static float y(PhysicsBody body) {
        return body.getOwner().getY();
    }

    static void assertAt(Vec2 actual, float x, float y, float tolerance) {
        assertThat(actual.distanceTo(new Vec2(x, y)))
                .as("distance of %s from (%s, %s)", actual, x, y)
                .isLessThanOrEqualTo(tolerance);
    }

    static void assertAt(PhysicsBody body, float x, float y, float tolerance) {
        assertAt(body.getOwner().getPosition(), x, y, tolerance);
    }
}
