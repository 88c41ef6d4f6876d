package dev.copra.samples.showcase.basics;

import dev.copra.graphics.Shape;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.nodes.ShapeNode;
import dev.copra.nodes.TapButton;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Transition;
import dev.copra.transitions.Transitions;

/** The Director keeps a stack of scenes, and shows the top one. */
final class ScenesPage extends Scene {
    ScenesPage() {
        this(1, 1);
    }

    private ScenesPage(int depth, int version) {
        for (int level = 0; level < depth; level++) {
            Color color = Look.ACCENTS.get((level + (level == depth - 1 ? version - 1 : 0)) % Look.ACCENTS.size());
            addChild(new ShapeNode()
                    .fill(new Shape().roundedRect(290 + 14 * level, 230 - 14 * level, 320, 190, 18), color));
        }
        Label title = addChild(new Label("Scene " + depth + "." + version, 40));
        title.setTextColor(Look.BACKGROUND);
        title.setPosition(436 + 14 * depth, 339 - 14 * depth);

        Director director = getDirector();
        Transition fade = Transitions.fade(0.3f, Look.BACKGROUND);
        addButton("pushScene", 250, () -> director.pushScene(new ScenesPage(depth + 1, 1), fade))
                .setEnabled(depth < 6);
        addButton("replaceScene", 480, () -> director.replaceScene(new ScenesPage(depth, version + 1), fade));
        addButton("popScene", 710, () -> director.popScene(fade)).setEnabled(depth > 1);
    }

    private TapButton addButton(String text, float x, Runnable onClick) {
        TapButton button = addChild(new TapButton(text, 20, onClick));
        button.setPosition(x, 70);
        return button;
    }
}
