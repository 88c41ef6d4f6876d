package dev.copra.samples.showcase.effects;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Ease;
import dev.copra.nodes.ColorRect;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Clip;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

final class ClipPage extends Scene {
    ClipPage() {
        addWindow(260);
        addWindow(700).runAction(repeatForever(rotateBy(12, 360)));
    }

    private Node addWindow(float x) {
        Node window = addChild(new ColorRect(300, 200, Look.PANEL));
        window.setAnchorPoint(0.5f, 0.5f);
        window.setPosition(x, 240);
        window.addComponent(new Clip());

        Sprite coconut = window.addChild(new Sprite("coconut.png"));
        coconut.setScale(1.5f);
        coconut.setPosition(0, 30);
        var cross = moveBy(3, 300, 140).ease(Ease.SINE_IN_OUT);
        coconut.runAction(repeatForever(sequence(cross, cross.reversed())));
        return window;
    }
}
