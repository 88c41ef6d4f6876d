package dev.copra.samples.flyer;

import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.removeSelf;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;

import dev.copra.math.Ease;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** A handful of pictures that fly apart, shrink and remove themselves. */
final class Burst extends Node {
    private static final float SECONDS = 0.5f;

    /** Spreads the pieces evenly over an arc, in degrees anticlockwise from the right. */
    private Burst(String picture, int pieces, float reach, float fromAngle, float toAngle) {
        for (int i = 0; i < pieces; i++) {
            double angle = Math.toRadians(fromAngle + (toAngle - fromAngle) * (i + 0.5f) / pieces);
            float distance = i % 2 == 0 ? reach : reach * 0.65f;
            var flyOut = moveBy(SECONDS, distance * (float) Math.cos(angle), distance * (float) Math.sin(angle));
            var shrink = scaleTo(SECONDS, 0);
            addChild(new Sprite(picture)).runAction(spawn(flyOut.ease(Ease.CUBIC_OUT), shrink.ease(Ease.QUAD_IN)));
        }
        runAction(sequence(delay(SECONDS), removeSelf()));
    }

    static Burst sparkles(float reach) {
        return new Burst("sparkle.png", 10, reach, 0, 360);
    }

    static Burst draught() {
        var burst = new Burst("puff.png", 3, 120, 185, 245);
        burst.setScale(0.6f);
        return burst;
    }

    static Burst splash() {
        return new Burst("puff.png", 13, 110, 25, 155);
    }
}
