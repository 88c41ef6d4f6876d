package dev.copra.samples.flyer;

import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** A line of advice on a dark plate. */
final class Hint extends Node {
    Hint(String text) {
        addChild(new Sprite("pill.png"));
        addChild(Art.label(text, 16, Art.CREAM));
    }
}
