package dev.copra.samples.showcase.effects;

import static dev.copra.actions.Actions.*;

import dev.copra.effects.Blur;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

final class BlurPage extends Scene {
    BlurPage() {
        Sprite postcard = addChild(new Sprite("postcard.png"));
        postcard.setPosition(480, 240);
        postcard.setScale(1.4f);
        postcard.addChild(new Sprite("coconut.png")).setPosition(90, 100);

        Blur blur = postcard.addComponent(new Blur(0));
        var soften = tween(1.5f, 0, 16, blur::setRadius);
        runAction(repeatForever(sequence(soften, soften.reversed())));

        addChild(new Label("Paused", 64)).setPosition(520, 250);
    }
}
