package dev.copra.samples.counting;

import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** A balloon that sways. Its string is no part of what a finger can touch, so it never hides the balloon below. */
final class Balloon extends Node {
    private static final int COLORS = 5;

    /** Any number picks one of the colours. */
    Balloon(int color) {
        setName("balloon");
        setContentSize(140, 160);
        setAnchorPoint(0.5f, 0.5f);
        Sprite picture = Nodes.addCentred(this, Look.sprite("balloon_" + (color % COLORS + 1)));
        picture.setAnchorPoint(0.5f, 0.66f);
        picture.runAction(Nodes.sway(getDirector().random().nextFloat(0.9f, 1.5f), 6));
    }
}
