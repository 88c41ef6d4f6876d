package dev.copra.samples.flyer;

import static dev.copra.actions.Actions.animate;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.rotateBy;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;

import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Ease;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.util.List;

/** The hero. It only shows what {@link Flight} decides. */
final class Bird extends Node {
    private static final int WING_FRAMES = 6;

    private final List<SpriteFrame> frames = Art.frames("bird.png", WING_FRAMES + 1);
    private final Sprite body = addChild(new Sprite(frames.get(0)));

    Bird() {
        body.runAction(repeatForever(animate(new Animation(0.06f, frames.subList(0, WING_FRAMES)))));
    }

    /** Turns smoothly towards the direction of flight. */
    void lean(float climbRate, float dt) {
        float wanted = Math.min(55, -climbRate * 0.075f);
        setRotation(wanted + (getRotation() - wanted) * (float) Math.exp(-16 * dt));
    }

    void squash() {
        stopAllActions();
        setScale(1.14f, 0.86f);
        runAction(scaleTo(0.25f, 1).ease(Ease.BACK_OUT));
    }

    void tumble() {
        body.stopAllActions();
        body.setFrame(frames.get(WING_FRAMES));
        body.runAction(rotateBy(1.2f, -540));
    }

    /** Goes limp, dips behind the nearest waves and bobs up again. */
    void floatInSea() {
        body.stopAllActions();
        body.setFrame(frames.get(WING_FRAMES));
        body.setRotation(-12);
        var dip = moveBy(0.25f, 0, -40).ease(Ease.QUAD_OUT);
        var surface = moveBy(0.9f, 0, 48).ease(Ease.BACK_OUT);
        body.runAction(sequence(dip, surface));
        var rock = rotateBy(0.9f, 14).ease(Ease.SINE_IN_OUT);
        body.runAction(repeatForever(sequence(rock, rock.reversed())));
    }
}
