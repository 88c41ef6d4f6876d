package dev.copra.inspector.internal;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.fadeTo;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.rotateBy;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;

import dev.copra.input.KeyPressed;
import dev.copra.input.KeyReleased;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseReleased;
import dev.copra.input.TextTyped;
import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.time.Timing;
import java.util.ArrayList;
import java.util.List;

/** A small game with one of most things, which keeps a log of the input that it hears. */
final class Meadow extends Scene {
    final List<String> heard = new ArrayList<>();

    private int taps;

    Meadow() {
        var sky = add(this, "sky", new ColorRect(Bench.WIDTH, Bench.HEIGHT, Color.rgb(0x6FA8DC)));
        sky.setAnchorPoint(0, 0);
        Node world = add(this, "world", new Node());
        var hero = add(world, "hero", new Sprite("tile.png"));
        hero.setPosition(300, 250);
        hero.setScale(2);
        var score = add(this, "score", new Label("Taps: 0", 32));
        score.setPosition(120, 520);
        hero.onTap(touch -> score.setText("Taps: " + ++taps));

        var bird = add(world, "bird", new ColorRect(60, 30, Color.YELLOW));
        bird.setPosition(600, 400);
        bird.runAction(repeatForever(sequence(moveBy(1, 120, 0).ease(Ease.SINE_IN_OUT), moveBy(1, -120, 0))));
        var mill = add(world, "mill", new ColorRect(140, 20, Color.WHITE));
        mill.setPosition(780, 180);
        mill.runAction(sequence(spawn(rotateBy(60, 3600), fadeTo(60, 128)), delay(1), call(() -> {})), 5);
        world.schedule(
                Timing.every(0.5f).named("wind"),
                waited -> bird.setY(400 + getDirector().random().nextInt(40)));

        on(KeyPressed.class, press -> heard.add("down " + press.key()));
        on(KeyReleased.class, release -> heard.add("up " + release.key()));
        on(MousePressed.class, press -> heard.add("press " + Math.round(press.x()) + " " + Math.round(press.y())));
        on(MouseReleased.class, release -> heard.add("release"));
        on(TextTyped.class, typed -> heard.add("typed " + typed.text()));
    }

    static <T extends Node> T add(Node parent, String name, T child) {
        child.setName(name);
        return parent.addChild(child);
    }
}
