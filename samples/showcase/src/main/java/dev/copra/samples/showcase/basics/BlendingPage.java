package dev.copra.samples.showcase.basics;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.BlendMode;
import dev.copra.nodes.GradientRect;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;

/** A blend mode says how a node is combined with what is behind it. */
final class BlendingPage extends Scene {
    BlendingPage() {
        List<BlendMode> modes = List.of(BlendMode.NORMAL, BlendMode.ADD, BlendMode.MULTIPLY, BlendMode.SCREEN);
        for (int i = 0; i < modes.size(); i++) {
            float x = 135 + 230 * i;
            addChild(new GradientRect(210, 250, Look.MUTED, Look.PANEL)).setPosition(x - 105, 130);
            addChild(Look.caption(modes.get(i).name(), x, 100));

            Node wheel = addChild(new Node());
            wheel.setPosition(x, 255);
            wheel.runAction(repeatForever(rotateBy(10, 360)));
            wheel.addChild(new ShapeNode().dot(0, 38, 55, Look.CORAL)).setBlendMode(modes.get(i));
            wheel.addChild(new ShapeNode().dot(33, -19, 55, Look.LEAF)).setBlendMode(modes.get(i));
            wheel.addChild(new ShapeNode().dot(-33, -19, 55, Look.SKY)).setBlendMode(modes.get(i));
        }
    }
}
