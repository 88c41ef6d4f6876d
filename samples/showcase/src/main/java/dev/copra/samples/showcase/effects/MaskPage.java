package dev.copra.samples.showcase.effects;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Color;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Mask;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

final class MaskPage extends Scene {
    MaskPage() {
        var spotlight = new ShapeNode().dot(0, 0, 100, Color.WHITE);
        spotlight.setPosition(240, 135);
        Sprite lit = addPostcard(240);
        lit.addComponent(new Mask(spotlight));
        addChild(Look.caption("Inside a shape", 240, 80));

        var star = new Sprite("star.png");
        star.setPosition(240, 135);
        star.setScale(3.5f);
        star.runAction(repeatForever(rotateBy(8, 360)));
        addPostcard(720).addComponent(new Mask(star)).setInverted(true);
        addChild(Look.caption("Outside a picture", 720, 80));

        onTouches((phase, touches) -> spotlight.setPosition(
                lit.convertToNodeSpace(touches.get(0).x(), touches.get(0).y())));
    }

    private Sprite addPostcard(float x) {
        Sprite postcard = addChild(new Sprite("postcard.png"));
        postcard.setPosition(x, 250);
        postcard.setScale(0.9f);
        return postcard;
    }
}
