package dev.copra.samples.showcase.sheets;

import static dev.copra.actions.Actions.animate;
import static dev.copra.actions.Actions.repeatForever;

import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;

/** Aseprite's tags, and a Cocos2d animation that tells the game of each wing beat. */
final class AnimationsPage extends Scene {
    private final SpriteSheet sheet = SpriteSheet.load("sheets/toucan.json", "sheets/beat.plist");
    private int beats;

    AnimationsPage() {
        bird(180).runAction(repeatForever(animate(sheet.animation("fly"))));
        addChild(Look.caption("A forward tag", 180, 120));

        bird(480).runAction(repeatForever(animate(sheet.animation("glide"))));
        addChild(Look.caption("A ping-pong tag", 480, 120));

        Label count = addChild(Look.caption("", 780, 120));
        bird(780).runAction(animate(sheet.animation("beat"), (bird, values) -> count.setText("Beats: " + ++beats)));
    }

    private Sprite bird(float x) {
        Sprite bird = addChild(new Sprite(sheet.frame("toucan 0")));
        bird.setPosition(x, 260);
        bird.setScale(1.5f);
        return bird;
    }
}
