package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;

/** An ease bends an action's time. Each graph is the curve that its dot follows. */
final class EasesPage extends Scene {
    private static final float SIZE = 110;

    private int count;

    EasesPage() {
        addEase("LINEAR", Ease.LINEAR);
        addEase("SINE_IN_OUT", Ease.SINE_IN_OUT);
        addEase("QUAD_IN", Ease.QUAD_IN);
        addEase("CUBIC_OUT", Ease.CUBIC_OUT);
        addEase("EXPO_IN_OUT", Ease.EXPO_IN_OUT);
        addEase("CIRCLE_OUT", Ease.CIRCLE_OUT);
        addEase("BACK_IN_OUT", Ease.BACK_IN_OUT);
        addEase("ELASTIC_OUT", Ease.ELASTIC_OUT);
        addEase("BOUNCE_OUT", Ease.BOUNCE_OUT);
        addEase("a lambda", t -> (float) Math.floor(t * 5) / 5);
    }

    private void addEase(String name, Ease ease) {
        Color color = Look.ACCENTS.get(count % Look.ACCENTS.size());
        var curve = new Shape();
        for (int step = 0; step <= 100; step++) {
            curve.lineTo(SIZE * step / 100, SIZE * ease.apply(step / 100f));
        }
        ShapeNode graph = addChild(new ShapeNode());
        graph.fill(new Shape().roundedRect(-14, -14, SIZE + 28, SIZE + 28, 12), Look.PANEL);
        graph.stroke(curve, Stroke.round(3), color);
        graph.setPosition(65 + count % 5 * 180, count < 5 ? 310 : 90);
        graph.addChild(Look.caption(name, SIZE / 2, -36));
        count++;

        Action trip = spawn(moveBy(1.5f, SIZE, 0), moveBy(1.5f, 0, SIZE).ease(ease));
        graph.addChild(new ShapeNode().dot(0, 0, 8, Look.TEXT))
                .runAction(repeatForever(sequence(trip, delay(0.6f), place(0, 0))));
    }
}
