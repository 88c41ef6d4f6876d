package dev.copra.samples.flyer;

import dev.copra.scene.Node;

/** A line of advice on a dark plate. */
final class Hint extends Node {
    Hint(String text) {
        addChild(Art.sprite("pill.png"));
        addChild(Art.label(text, 16, Art.CREAM));
    }
}
