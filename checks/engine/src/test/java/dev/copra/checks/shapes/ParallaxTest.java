package dev.copra.checks.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.nodes.Backdrop;
import dev.copra.nodes.ParallaxNode;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class ParallaxTest {
    private Node level;
    private ParallaxNode parallax;

    @BeforeEach
    void start(TestGame game) {
        game.start(Application.of("Parallax", 100, 100, Scene::new));
        level = game.scene(Scene.class).addChild(new Node());
        parallax = level.addChild(new ParallaxNode());
    }

    @Test
    void layersPassAtTheirRatiosInTheSameFrame(TestGame game) {
        Node sky = parallax.addLayer(new Node(), 0, 0);
        Node hills = parallax.addLayer(new Node(), 0.25f, 0.5f);
        Node ground = parallax.addLayer(new Node(), 1, 1);
        hills.setPosition(10, 20);

        level.setPosition(-400, -40);
        game.step();

        assertThat(sky.convertToWorldSpace(0, 0)).isEqualTo(Vec2.ZERO);
        assertThat(hills.convertToWorldSpace(0, 0)).isEqualTo(new Vec2(-90, 0));
        assertThat(ground.convertToWorldSpace(0, 0)).isEqualTo(new Vec2(-400, -40));

        hills.removeFromParent();
        game.step();
        assertThat(parallax.getChildCount()).isEqualTo(2);
    }

    @Test
    void aBackdropFillsTheViewWhereverItScrolls(TestGame game) {
        Texture stripes = game.director().textures().create("stripes", 2, 1, new int[] {0xFFFF0000, 0xFF0000FF});
        stripes.setSmooth(false);
        parallax.addLayer(new Backdrop(stripes.frame(), Backdrop.Repeat.BOTH), 0.5f, 0.5f)
                .setContentSize(30, 17);

        for (int scroll : new int[] {0, 14, -5000, 90_002}) {
            level.setPosition(-scroll, scroll);
            Screenshot shot = game.screenshot();
            for (int i = 0; i < 100; i++) {
                assertThat(shot.pixel(i, i)).isEqualTo(Math.floorMod(i + scroll / 2, 30) < 15 ? Color.RED : Color.BLUE);
            }
        }
    }

    @Test
    void scrollingAllocatesNothing(TestGame game) {
        SpriteFrame white = game.director().textures().white().frame();
        parallax.addLayer(new Backdrop(white, Backdrop.Repeat.HORIZONTAL), 0.5f, 1)
                .setContentSize(30, 30);
        level.schedule(0, dt -> level.setX(level.getX() - 7));
        game.advance(1);

        assertThat(game.steadyAllocation(30)).isZero();
    }
}
