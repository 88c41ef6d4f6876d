package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Actions combine into larger ones, which combine in turn. */
final class CombiningPage extends Scene {
    CombiningPage() {
        var row = new Exhibits(this, 4);
        Action hop = jumpBy(1, 0, 0, 110, 1);
        Action flip = rotateBy(1, 360);

        row.add("sequence").runAction(repeatForever(sequence(hop, flip)));
        row.add("spawn").runAction(repeatForever(sequence(spawn(hop, flip), delay(1))));
        row.add("repeat, speed").runAction(repeatForever(sequence(repeat(3, hop.speed(2)), delay(1))));

        Sprite juggler = row.add("targeted");
        Sprite ball = juggler.addChild(new Sprite("ball.png"));
        ball.setPosition(128, 104);
        Action nudge = rotateBy(0.15f, -12);
        juggler.runAction(repeatForever(sequence(nudge, nudge.reversed(), targeted(ball, hop))));
    }
}
