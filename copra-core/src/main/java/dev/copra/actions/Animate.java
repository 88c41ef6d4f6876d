package dev.copra.actions;

import dev.copra.graphics.Animation;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** Shows an animation's frames on a sprite. */
final class Animate extends Description {
    private final Animation animation;

    Animate(Animation animation) {
        super(animation.duration());
        this.animation = animation;
    }

    @Override
    public Description reversed() {
        return new Animate(animation.reversed());
    }

    @Override
    Playback playOn(Node node) {
        Sprite sprite = requireSprite(node, "animate");
        return (time, run) -> sprite.setFrame(animation.frameAt(time));
    }
}
