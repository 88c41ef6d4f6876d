package dev.copra.inspector.internal;

import static dev.copra.actions.Actions.bezierBy;
import static dev.copra.actions.Actions.blink;
import static dev.copra.actions.Actions.catmullRomTo;
import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.flipX;
import static dev.copra.actions.Actions.follow;
import static dev.copra.actions.Actions.hide;
import static dev.copra.actions.Actions.jumpBy;
import static dev.copra.actions.Actions.repeat;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.show;
import static dev.copra.actions.Actions.spawn;
import static dev.copra.actions.Actions.targeted;
import static dev.copra.actions.Actions.tintTo;
import static dev.copra.actions.Actions.tween;
import static dev.copra.inspector.internal.Meadow.add;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.assets.AssetScope;
import dev.copra.effects.Blur;
import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Painter;
import dev.copra.graphics.Texture;
import dev.copra.input.Key;
import dev.copra.math.Color;
import dev.copra.math.Vec2;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Clip;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.ui.TextField;
import dev.copra.ui.Widget;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PagesTest {
    @Test
    void actionsAndTimersAreSpelledAsTheCodeThatStartedThem() {
        try (var bench = Bench.blind(Meadow::new).open()) {
            bench.press(Key.F8);
            bench.inGame(() -> {
                Node hero = bench.node("hero", Node.class);
                hero.runAction(repeat(3, sequence(scaleTo(0.5f, 2), hide())).speed(2));
                hero.runAction(sequence(jumpBy(1, 10, 0, 5, 2), blink(1, 4)));
                hero.scheduleUpdate();
                hero.scheduleOnce(2, () -> {});
                hero.scheduleFixed(1 / 120f, step -> {});
                bench.node("mill", Node.class).pause();
            });
            bench.showTab("Actions");

            assertThat(bench.rows("Actions"))
                    .containsExactly(
                            "Node #world | 0.00 / 0.5 s | timer \"wind\" every 0.5 s",
                            "Sprite #hero | 0.00 / 0.5 s | repeat(3, sequence(scaleTo(0.5, 2), hide)).speed(2)",
                            "Sprite #hero | 0.00 / 2 s | sequence(jumpBy(1, 10, 0, 5, 2), blink(1, 4))",
                            "Sprite #hero | every frame | update",
                            "Sprite #hero | 0.00 / 2 s | timer once, after 2 s",
                            "Sprite #hero | every frame | fixed step, 120 a second",
                            "ColorRect #bird | 0.50 / 2 s"
                                    + " | repeatForever(sequence(moveBy(1, 120, 0).ease(…), moveBy(1, -120, 0)))",
                            "ColorRect #mill | paused"
                                    + " | tag 5: sequence(spawn(rotateBy(60, 3600), fadeTo(60, 128)), delay(1), call)");
            assertThat(bench.texts()).contains("4 actions · 4 timers and updates");

            bench.click(bench.label(bench.widget("Actions", Widget.class), "ColorRect #bird"));
            bench.showTab("Nodes");
            assertThat(bench.editor("Size", TextField.class, 0).getText()).isEqualTo("60");
        }
    }

    @Test
    void everyKindOfActionHasAName() {
        try (var bench = Bench.blind(Meadow::new).open()) {
            Sprite hero = bench.node("hero", Sprite.class);
            Node bird = bench.node("bird", Node.class);
            List<Vec2> points = List.of(Vec2.ZERO, new Vec2(5, 5));
            bench.press(Key.F8);
            hero.runAction(spawn(tintTo(1, Color.RED), targeted(bird, fadeOut(2).speed(2))));
            hero.runAction(sequence(bezierBy(1, Vec2.ZERO, Vec2.ZERO, Vec2.ZERO), catmullRomTo(2, points)));
            hero.runAction(sequence(tween(1, 0, 0.125f, value -> {}), show().reversed(), flipX(true), follow(bird)));
            hero.runAction(sequence(Collections.nCopies(200, delay(1))));
            bench.showTab("Actions");

            assertThat(bench.texts())
                    .contains(
                            "spawn(tintTo(1, 255, 0, 0), targeted(ColorRect \"bird\", fadeOut(2).speed(2)))",
                            "sequence(bezierBy(1, …), splineTo(2, 2 points))",
                            "sequence(tween(1, 0, 0.125), hide, flipX, follow(ColorRect \"bird\"))",
                            "sequence(" + "delay(1), ".repeat(12) + "188 more)");
        }
    }

    @Test
    void timeIsCountedTowardsThePhaseThatTookIt() {
        try (var bench = Bench.withPictures(Meadow::new)) {
            Scene scene = bench.game().getRunningScene();
            bench.inGame(() -> {
                scene.runAction(tween(100, 0, 1, value -> bench.stopwatchNanos += 1_000_000));
                scene.addComponent(new Component() {
                    @Override
                    protected void update(float dt) {
                        bench.stopwatchNanos += 2_000_000;
                    }
                });
                scene.schedule(0, dt -> bench.stopwatchNanos += 3_000_000);
                bench.game().beforeDraw().connect(() -> bench.stopwatchNanos += 500_000);
                scene.watchSight(sight -> bench.stopwatchNanos += 1_500_000);
                bench.game().afterDraw().connect(() -> bench.stopwatchNanos += 250_000);
                scene.onKey(Key.SPACE, () -> bench.stopwatchNanos += 15_000_000);
            });
            bench.step();
            bench.open().step(100);
            bench.press(Key.SPACE);
            bench.showTab("Time");

            assertThat(String.join(" ", bench.texts()))
                    .contains(
                            "Whole frame 8.35 23.25",
                            "Input and events 0.10 15.00",
                            "Assets 0.00 0.00",
                            "Actions 1.00 1.00",
                            "Updates 2.00 2.00",
                            "Timers and physics 3.00 3.00",
                            "Layout and scenes 0.50 0.50",
                            "Prepare and upload 1.50 1.50",
                            "Draw calls 0.25 0.25");
            bench.screenshot().assertMatches("time");
        }
    }

    @Test
    void texturesAreListedWithTheirHoldersUntilTheyAreReleased() {
        try (var bench = Bench.blind(Scene::new).open()) {
            AssetScope scope = bench.game().assets().newScope("level 1");
            scope.load("tile.png", Texture.TYPE);
            bench.inGame(() -> bench.game().getRunningScene().addChild(new Sprite(texture(bench, "noise", 512))));
            bench.showTab("Textures");

            assertThat(bench.rows("Textures"))
                    .containsExactly(
                            "noise | 512 × 512 · 1.0 MiB | made in code",
                            "tile.png | 32 × 32 · 4 KiB · not drawn yet | held by level 1");

            scope.close();
            bench.settle();
            assertThat(bench.rows("Textures")).hasSize(1);
            assertThat(bench.texts()).contains("1 texture · 1.0 MiB");
        }
    }

    @Test
    void aSplitBetweenQuadsNamesItsReasonAndItsNode() {
        try (var bench = Bench.blind(Scene::new).open()) {
            Scene scene = bench.game().getRunningScene();
            bench.inGame(() -> {
                for (int i = 1; i <= 9; i++) {
                    add(scene, "s" + i, new Sprite(texture(bench, "t" + i, 4)));
                }
                add(scene, "shade", new Sprite("tile.png")).setBlendMode(BlendMode.MULTIPLY);
                add(scene, "plain", new Sprite("tile.png"));
                add(scene, "wall", new Sprite(texture(bench, "wall", 200)));
                for (int i = 0; i < 300; i++) {
                    add(scene, "tile" + i, new Sprite("tile.png"));
                }
                add(scene, "last", new Sprite(texture(bench, "last", 4)));
            });
            bench.showTab("Draws");

            assertThat(bench.rows("Draws"))
                    .containsExactly(
                            "1 | The first on the screen | Sprite #s1 | 8 quads · t1, t2, t3, t4, t5, t6, t7, t8",
                            "2 | More than 8 textures | Sprite #s9 | 1 quad · t9",
                            "3 | Blending changes from normal to multiply | Sprite #shade | 1 quad · tile.png",
                            "4 | Blending changes from multiply to normal | Sprite #plain | 1 quad · tile.png",
                            "5 | A large quad is kept from other textures | Sprite #wall | 1 quad · wall",
                            "6 | Another texture follows a large quad | Sprite #tile0 | 300 quads · tile.png",
                            "7 | Another texture follows a long run | Sprite #last | 1 quad · last")
                    .hasSize(bench.game().stats().drawCalls());
        }
    }

    @Test
    void sectionsCanvasesAndEffectsAreAccountedFor() {
        try (var bench = Bench.blind(Scene::new).open()) {
            Scene scene = bench.game().getRunningScene();
            bench.inGame(() -> {
                add(scene, "first", new Sprite("tile.png"));
                add(scene, "paint", new CanvasNode() {
                    @Override
                    protected void draw(Painter painter) {
                        painter.rect(0, 0, 10, 10, Color.RED);
                    }
                });
                add(scene, "second", new Sprite("tile.png"));
                add(scene, "window", new Sprite("tile.png")).addComponent(new Clip());
                add(scene, "third", new Sprite("tile.png"));
                add(scene, "soft", new Sprite("tile.png")).addComponent(new Blur(2));
            });
            bench.showTab("Draws");

            assertThat(bench.rows("Draws"))
                    .map(row -> row.substring(4, row.lastIndexOf(" | ")))
                    .containsExactly(
                            "The first on the screen | Sprite #first",
                            "A canvas follows quads | CanvasNode #paint",
                            "Quads follow a canvas | Sprite #second",
                            "A clip starts | Sprite #window",
                            "A clip ends | Sprite #window",
                            "A shader effect starts | Sprite #soft",
                            "A pass of an effect | Sprite #soft",
                            "A pass of an effect | Sprite #soft")
                    .hasSize(bench.game().stats().drawCalls());
        }
    }

    private static Texture texture(Bench bench, String name, int side) {
        return bench.game().textures().create(name, side, side, new int[side * side]);
    }
}
