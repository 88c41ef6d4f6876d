package dev.copra.samples.showcase.actions;

import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Lays captioned sprites out in a row, for the pages that show one action on each. */
final class Exhibits {
    private final Scene scene;
    private final float spacing;
    private int count;

    Exhibits(Scene scene, int total) {
        this.scene = scene;
        spacing = 900f / total;
    }

    Sprite add(String caption) {
        float x = 30 + spacing * (count++ + 0.5f);
        scene.addChild(Look.caption(caption, x, 110));
        Sprite sprite = scene.addChild(new Sprite("coconut.png"));
        sprite.setPosition(x, 260);
        return sprite;
    }
}
