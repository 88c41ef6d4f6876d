package dev.copra.transitions;

import dev.copra.graphics.SpriteFrame;

/** Blends one scene into the other, while the new one grows from a size or the old one shrinks to one. */
final class Zoom extends Collage {
    private final float smallest;
    private final boolean inwards;

    Zoom(float seconds, float smallest, boolean inwards) {
        super(seconds);
        this.smallest = smallest;
        this.inwards = inwards;
    }

    @Override
    void paint(Easel easel, SpriteFrame outgoing, SpriteFrame incoming, float progress) {
        float presence = inwards ? progress : 1 - progress;
        easel.paintMoved(inwards ? outgoing : incoming, 0, 0, 1 + (1 - smallest) * presence);
        easel.shade(1, presence);
        easel.paintMoved(inwards ? incoming : outgoing, 0, 0, smallest + (1 - smallest) * presence);
    }
}
