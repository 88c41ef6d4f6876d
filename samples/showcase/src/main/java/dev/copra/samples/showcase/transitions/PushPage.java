package dev.copra.samples.showcase.transitions;

import static dev.copra.actions.Actions.*;

import dev.copra.nodes.GradientRect;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.scene.Transition;

/** Pushes a scene with one transition, and pops it with another. */
final class PushPage extends Scene {
    PushPage(Transition there, Transition back) {
        addChild(new Sprite("postcard.png")).setPosition(480, 270);
        getChild(0).setScale(2);

        onTap(touch -> getDirector().pushScene(other(back), there));
        scheduleOnce(0.35f, () -> getDirector().pushScene(other(back), there));
    }

    private static Scene other(Transition back) {
        var scene = new Scene();
        scene.addChild(new GradientRect(960, 540, Look.VIOLET, Look.PANEL));
        Sprite coconut = scene.addChild(new Sprite("coconut.png"));
        coconut.setPosition(480, 240);
        coconut.setScale(2);
        coconut.runAction(repeatForever(rotateBy(6, 360)));
        scene.onTap(touch -> scene.getDirector().popScene(back));
        return scene;
    }
}
