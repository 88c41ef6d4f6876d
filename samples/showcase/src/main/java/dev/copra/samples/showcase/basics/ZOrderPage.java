package dev.copra.samples.showcase.basics;

import dev.copra.graphics.Shape;
import dev.copra.nodes.Label;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;

/** Siblings are drawn by their z, lowest first. */
final class ZOrderPage extends Scene {
    private int highest;

    ZOrderPage() {
        Shape face = new Shape().roundedRect(0, 0, 190, 230, 16);
        for (int i = 0; i < Look.ACCENTS.size(); i++) {
            ShapeNode card =
                    addChild(new ShapeNode().fill(face, Look.ACCENTS.get(i)).stroke(face, 3, Look.BACKGROUND));
            card.setContentSize(190, 230);
            card.setAnchorPoint(0.5f, 0.5f);
            card.setPosition(230 + 100 * i, 250 - 8 * (i - 2.5f) * (i - 2.5f));
            card.setRotation(8 * (i - 2.5f));

            Label z = card.addChild(new Label("z = 0", 22));
            z.setTextColor(Look.BACKGROUND);
            z.setPosition(48, 205);
            card.onTap(touch -> {
                card.setZOrder(++highest);
                z.setText("z = " + highest);
            });
        }
    }
}
