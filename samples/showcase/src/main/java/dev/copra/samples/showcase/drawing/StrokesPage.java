package dev.copra.samples.showcase.drawing;

import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.graphics.Stroke.Cap;
import dev.copra.graphics.Stroke.Join;
import dev.copra.math.Color;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;

/** A stroke has a width, a join and a cap. Translucent ones stay even through their corners. */
final class StrokesPage extends Scene {
    StrokesPage() {
        show(60, new Stroke(34, Join.MITER, Cap.BUTT), Look.CORAL);
        show(370, new Stroke(34, Join.ROUND, Cap.ROUND), Look.GOLD);
        show(680, new Stroke(34, Join.BEVEL, Cap.SQUARE), Look.SKY);

        ShapeNode waves = addChild(new ShapeNode());
        float width = 0.25f;
        for (int x = 50; x < 900; x += 125) {
            waves.stroke(
                    new Shape().moveTo(x, 60).bezierTo(x + 40, 220, x + 60, -10, x + 100, 150),
                    Stroke.round(width),
                    Look.LEAF);
            width *= 2;
        }
    }

    private void show(float x, Stroke stroke, Color color) {
        Shape zigzag = new Shape().moveTo(0, 0).lineTo(65, 120).lineTo(135, 20).lineTo(220, 120);
        ShapeNode node = addChild(new ShapeNode().stroke(zigzag, stroke, color.withAlpha(150)));
        node.stroke(zigzag, 1, Look.TEXT).setPosition(x, 290);
        addChild(Look.caption(stroke.join() + ", " + stroke.cap(), x + 110, 230));
    }
}
