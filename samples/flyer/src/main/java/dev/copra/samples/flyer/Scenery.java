package dev.copra.samples.flyer;

import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Ease;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** The sky, the islands and the sea. A child added to it appears among the waves. */
final class Scenery extends Node {
    private static final float HORIZON = 140;
    private static final int BEHIND = -1;
    private static final int IN_FRONT = 1;

    private final Sprite sky = addChild(new Sprite("sky.png"), BEHIND);
    private final Sprite sun = addChild(new Sprite("sun.png"), BEHIND);
    private final Sprite glitter = addChild(new Sprite("glitter.png"), BEHIND);
    private final ScrollingLayer[] layers = {
        addChild(new ScrollingLayer("clouds.png", Flyer.HEIGHT - 280, 0.04f, 5), BEHIND),
        addChild(new ScrollingLayer("islands-far.png", HORIZON, 0.08f, 0), BEHIND),
        addChild(new ScrollingLayer("islands-near.png", HORIZON - 46, 0.22f, 0), BEHIND),
        addChild(new ScrollingLayer("waves-far.png", 20, 0.65f, 14), BEHIND),
        addChild(new ScrollingLayer("waves-near.png", -6, 1.1f, 32), IN_FRONT),
    };

    Scenery() {
        sky.setAnchorPoint(0, 0);
        var sway = moveBy(1.8f, 8, 0).ease(Ease.SINE_IN_OUT);
        glitter.runAction(repeatForever(sequence(sway, sway.reversed())));
    }

    void layOut(float width) {
        setContentSize(width, Flyer.HEIGHT);
        sky.setContentSize(width, Flyer.HEIGHT);
        sun.setPosition(width * 0.74f, HORIZON + 76);
        glitter.setPosition(sun.getX() - 4, HORIZON - 45);
        for (ScrollingLayer layer : layers) {
            layer.cover(width);
        }
    }

    /** Moves everything on by one frame, in which the bird flew a given distance. */
    void scroll(float flown, float dt) {
        for (ScrollingLayer layer : layers) {
            layer.scroll(flown, dt);
        }
    }
}
