package dev.copra.samples.showcase.basics;

import static dev.copra.actions.Actions.*;

import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A node turns and scales about its anchor point, which is the part of it that sits at its position. */
final class AnchorsPage extends Scene {
    AnchorsPage() {
        addExample(170, 0.5f, 0.5f);
        addExample(480, 0, 0);
        addExample(790, 0.5f, 1);
    }

    private void addExample(float x, float anchorX, float anchorY) {
        Sprite crate = addChild(new Sprite("crate.png"));
        crate.setAnchorPoint(anchorX, anchorY);
        crate.setPosition(x, 270);
        crate.setScale(1.5f);
        crate.runAction(repeatForever(rotateBy(8, 360)));

        addChild(new ShapeNode().dot(x, 270, 9, Look.TEXT).dot(x, 270, 6, Look.CORAL));
        addChild(Look.caption("setAnchorPoint(" + anchorX + ", " + anchorY + ")", x, 80));
    }
}
