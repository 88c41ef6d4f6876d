package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Ease;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;

/** A tween animates anything that a lambda can set. */
final class TweensPage extends Scene {
    TweensPage() {
        Label score = addChild(new Label("0", 80));
        score.setTextColor(Look.GOLD);
        score.setPosition(480, 320);
        Action count = tween(2, 0, 9999, value -> score.setText(Integer.toString(Math.round(value))));
        score.runAction(repeatForever(sequence(count.ease(Ease.CUBIC_OUT), delay(1))));

        // This form starts afresh on each node that runs it, so the bars can share it.
        Action grow = tween(2, node -> progress -> node.setContentSize(500 * progress, 20));
        for (int i = 0; i < 3; i++) {
            ColorRect bar = addChild(new ColorRect(0, 20, Look.ACCENTS.get(3 + i)));
            bar.setPosition(230, 180 - 40 * i);
            bar.runAction(repeatForever(sequence(grow.ease(Ease.out(i + 1)), delay(1))));
        }
    }
}
