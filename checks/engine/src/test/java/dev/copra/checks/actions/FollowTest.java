package dev.copra.checks.actions;

import static dev.copra.actions.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The view is 960 by 640. */
@CopraTest
class FollowTest {
    private TestGame game;
    private Node world;
    private Node hero;

    @BeforeEach
    void start(TestGame fresh) {
        game = fresh;
        world = game.start().addChild(new Node());
        hero = world.addChild(new Node());
    }

    @Test
    void theFollowedNodeStaysInTheMiddleAtAnyZoom() {
        world.runAction(follow(hero));

        assertThat(onScreenFrom(3000, -50)).isEqualTo(new Vec2(480, 320));
        world.setScale(2);
        assertThat(onScreenFrom(70, 900)).isEqualTo(new Vec2(480, 320));
    }

    @Test
    void theViewStopsAtTheBounds() {
        world.runAction(follow(hero, new Rect(-100, 0, 2100, 1000)));

        assertThat(onScreenFrom(-90, 20)).isEqualTo(new Vec2(10, 20));
        assertThat(onScreenFrom(1000, 500)).isEqualTo(new Vec2(480, 320));
        assertThat(onScreenFrom(1990, 980)).isEqualTo(new Vec2(950, 620));
        world.setScale(2);
        assertThat(onScreenFrom(1990, 980)).isEqualTo(new Vec2(940, 600));
    }

    @Test
    void aWorldSmallerThanTheViewIsCentredOnThatAxis() {
        world.runAction(follow(hero, new Rect(0, 0, 5000, 240)));

        assertThat(onScreenFrom(2000, 0)).isEqualTo(new Vec2(480, 200));
    }

    @Test
    void aChangeOfViewMovesTheEdges() {
        game.director().view().setDesignResolution(960, 640, ResolutionPolicy.NO_BORDER);
        world.runAction(follow(hero, new Rect(0, 0, 5000, 5000)));
        game.step();

        game.resize(480, 640);

        assertThat(onScreenFrom(0, 0)).isEqualTo(new Vec2(240, 0));
    }

    private Vec2 onScreenFrom(float x, float y) {
        hero.setPosition(x, y);
        game.step();
        return hero.convertToWorldSpace(0, 0);
    }
}
