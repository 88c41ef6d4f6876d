package dev.copra.samples.showcase.basics;

import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Colour and opacity stay on a node, unless it is told to cascade them to its children. */
final class TintPage extends Scene {
    TintPage() {
        addFamily(100, "as drawn");
        addFamily(290, "setColor").setColor(Look.SKY);
        addFamily(480, "setOpacity").setOpacity(90);

        Sprite tinted = addFamily(670, "cascading colour");
        tinted.setColor(Look.SKY);
        tinted.setCascadeColor(true);

        Sprite faded = addFamily(860, "cascading opacity");
        faded.setOpacity(90);
        faded.setCascadeOpacity(true);
    }

    private Sprite addFamily(float x, String caption) {
        Sprite parent = addChild(new Sprite("coconut.png"));
        parent.setPosition(x, 230);
        parent.addChild(new Sprite("star.png")).setPosition(64, 190);
        addChild(Look.caption(caption, x, 120));
        return parent;
    }
}
