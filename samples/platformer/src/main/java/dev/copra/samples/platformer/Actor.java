package dev.copra.samples.platformer;

import static dev.copra.actions.Actions.animate;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.scaleTo;

import dev.copra.math.Ease;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** Something that is animated from the sprite sheet. Its origin is at its feet. */
class Actor extends Node {
    private static final int ANIMATION = 1;
    private static final int SQUASH = 2;

    /** Flipping and squashing go on this child, so that they leave a physics body's shape alone. */
    final Sprite sprite;

    private String playing = "";

    Actor(String animation, float secondsPerFrame) {
        sprite = addChild(new Sprite(Look.sheet().frame(animation + "_1")));
        sprite.setAnchorPoint(0.5f, 0);
        play(animation, secondsPerFrame);
    }

    /** Loops an animation. Asking for the one that is playing does nothing, so this may be called every frame. */
    final void play(String animation, float secondsPerFrame) {
        if (!animation.equals(playing)) {
            playing = animation;
            sprite.stopActionByTag(ANIMATION);
            sprite.runAction(repeatForever(animate(Look.sheet().animation(animation, secondsPerFrame))), ANIMATION);
        }
    }

    /** Flattens the picture, or with a factor above 1 stretches it, and lets it spring back. */
    final void squash(float height) {
        sprite.stopActionByTag(SQUASH);
        sprite.setScale(1 / height, height);
        sprite.runAction(scaleTo(0.3f, 1).ease(Ease.BACK_OUT), SQUASH);
    }
}
