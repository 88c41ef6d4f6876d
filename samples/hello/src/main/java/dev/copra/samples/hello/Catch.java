package dev.copra.samples.hello;

import static dev.copra.actions.Actions.jumpBy;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;

import dev.copra.desktop.Desktop;
import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.nodes.GradientRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A whole game: tap the coconut as it walks to and fro. */
public final class Catch extends Scene {
    private int score;

    public Catch() {
        addChild(new GradientRect(800, 450, Color.rgb(0x2A7FC9), Color.rgb(0xA8EBDD)));
        addChild(new GradientRect(800, 120, Color.rgb(0xFFE9B3), Color.rgb(0xF5C078)));

        var label = addChild(new Label("Catch me!", 40));
        label.setPosition(400, 380);

        var hero = addChild(new Sprite("hero.png"));
        hero.setScale(0.5f); // The picture is twice as large as it is shown, to stay sharp on dense screens.
        hero.setPosition(200, 160);

        var walk = moveBy(1.5f, 400, 0).ease(Ease.SINE_IN_OUT);
        hero.runAction(repeatForever(sequence(walk, walk.reversed())));
        hero.onTap(touch -> {
            label.setText("Score: " + ++score);
            hero.runAction(jumpBy(0.4f, 0, 0, 60, 1));
        });
    }

    public static void main(String[] args) {
        Desktop.run(new Hello(), args);
    }
}
