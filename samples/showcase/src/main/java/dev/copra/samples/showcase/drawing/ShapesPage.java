package dev.copra.samples.showcase.drawing;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;

/** A ShapeNode keeps what it is given, and stays smooth at any scale. */
final class ShapesPage extends Scene {
    private int count;

    ShapesPage() {
        show("circle", new Shape().circle(0, 0, 66));
        show("ellipse", new Shape().ellipse(0, 0, 80, 46));
        show("roundedRect", new Shape().roundedRect(-70, -50, 140, 100, 22));
        show("arc", new Shape().moveTo(0, 0).arc(0, 0, 66, 125, 290).close());

        var star = new Shape();
        for (int corner = 0; corner < 10; corner++) {
            float radius = corner % 2 == 0 ? 74 : 32;
            star.lineTo(
                    radius * (float) Math.sin(corner * Math.PI / 5), radius * (float) Math.cos(corner * Math.PI / 5));
        }
        show("lineTo", star.close());
        show(
                "bezierTo",
                new Shape()
                        .moveTo(0, -60)
                        .bezierTo(-130, 30, -45, 100, 0, 36)
                        .bezierTo(45, 100, 130, 30, 0, -60)
                        .close());
        show(
                "hole",
                new Shape()
                        .circle(0, 0, 66)
                        .hole(new Shape().circle(-24, 14, 17).roundedRect(4, -36, 34, 44, 8)));
        show(
                "quadraticTo",
                new Shape()
                        .moveTo(-66, -50)
                        .quadraticTo(-66, 66, 66, 50)
                        .quadraticTo(66, -66, -66, -50)
                        .close());
    }

    private void show(String caption, Shape shape) {
        Color color = Look.ACCENTS.get(count % Look.ACCENTS.size());
        ShapeNode node = addChild(new ShapeNode());
        node.fill(shape, color, color.withAlpha(70)).stroke(shape, Stroke.round(4), color);
        node.setPosition(150 + count % 4 * 220, count < 4 ? 370 : 150);
        addChild(Look.caption(caption, node.getX(), node.getY() - 100));
        count++;

        Action sway = spawn(rotateBy(2, 14), scaleBy(2, 1.15f)).ease(Ease.SINE_IN_OUT);
        node.runAction(repeatForever(sequence(sway, sway.reversed())));
    }
}
