package dev.copra.checks.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Color;
import dev.copra.math.Rng;
import dev.copra.nodes.ShapeNode;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class RetainedCanvasTest {
    private Scene scene;

    private static final class Dots extends CanvasNode {
        private int paintings;
        private int count = 1;
        private Color color = Color.RED;

        Dots(boolean retained) {
            setRetained(retained);
        }

        void change(int newCount, Color newColor) {
            count = newCount;
            color = newColor;
            invalidateDrawing();
        }

        @Override
        protected void draw(Painter painter) {
            paintings++;
            for (int i = 0; i < count; i++) {
                painter.circle(10 * i, 0, 6, color);
            }
        }
    }

    @BeforeEach
    void start(TestGame game) {
        game.start(Application.of("Canvas", 100, 100, Scene::new));
        scene = game.scene(Scene.class);
    }

    @Test
    void paintsAgainOnlyWhenAskedOrResizedOnScreen(TestGame game) {
        Dots dots = scene.addChild(new Dots(true));
        game.step();
        dots.setPosition(30, 40);
        dots.setRotation(50);
        dots.setOpacity(100);
        dots.setScale(1.02f);
        game.step(3);
        assertThat(dots.paintings).isEqualTo(1);
        assertThat(game.stats().uploadedBytes()).isZero();

        dots.change(2, Color.BLUE);
        game.step(3);
        scene.setScale(2);
        game.step(3);
        game.resize(300, 300);
        game.step(3);
        dots.setContentSize(5, 5);
        game.step(3);
        assertThat(dots.paintings).isEqualTo(5);
    }

    @Test
    void looksLikeAPlainCanvasThroughAnyChanges(TestGame game) {
        List<Screenshot> plain = play(game, false);
        start(game);
        List<Screenshot> retained = play(game, true);
        for (int i = 0; i < plain.size(); i++) {
            retained.get(i).assertSameAs(plain.get(i));
        }
    }

    @Test
    void aCanvasThatChangesDoesNotUploadTheShapesBehindIt(TestGame game) {
        Dots many = scene.addChild(new Dots(true));
        many.change(500, Color.RED);
        Dots few = scene.addChild(new Dots(false));
        few.setPosition(50, 50);
        game.screenshot();

        few.change(3, Color.BLUE);
        game.step();
        assertThat(game.stats().uploadedBytes()).isBetween(1L, 20_000L);

        Screenshot patched = game.screenshot();
        game.loseContext();
        game.screenshot().assertSameAs(patched);
        assertThat(patched.pixel(70, 50)).isEqualTo(Color.BLUE);
    }

    @Test
    void paintingAllocatesNothing(TestGame game) {
        Shape shape = new Shape();
        Shape hole = new Shape().circle(50, 50, 5);
        Stroke stroke = Stroke.round(7);
        scene.addChild(new CanvasNode() {
            @Override
            protected void draw(Painter painter) {
                shape.clear().moveTo(50, 50).arc(50, 50, 40, 20, 300).close().hole(hole);
                painter.fill(shape, Color.RED);
                painter.stroke(shape, stroke, Color.BLUE);
            }
        });
        scene.addChild(new ShapeNode().dot(0, 0, 5, Color.RED));
        game.step(10);

        assertThat(game.steadyAllocation(30)).isZero();
    }

    private List<Screenshot> play(TestGame game, boolean retained) {
        var random = new Rng(1);
        List<Dots> all = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            all.add(scene.addChild(new Dots(retained)));
            all.get(i).setPosition(10 + 5 * i, 30 + 8 * i);
        }
        List<Screenshot> shots = new ArrayList<>();
        for (int round = 0; round < 60; round++) {
            Dots dots = all.get(random.nextInt(all.size()));
            switch (random.nextInt(5)) {
                case 0 -> dots.change(random.nextInt(4), new Color(random.nextInt(256), 128, 64));
                case 1 -> dots.setVisible(!dots.isVisible());
                case 2 -> dots.setZOrder(random.nextInt(5));
                case 3 -> dots.setBlendMode(random.nextBoolean() ? BlendMode.ADD : BlendMode.NORMAL);
                default -> {
                    dots.removeFromParent();
                    scene.addChild(dots);
                }
            }
            shots.add(game.screenshot());
        }
        return shots;
    }
}
