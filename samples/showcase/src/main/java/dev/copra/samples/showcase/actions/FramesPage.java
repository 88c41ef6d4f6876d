package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Ease;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** An animation shows frames in turn, each for its own time. */
final class FramesPage extends Scene {
    FramesPage() {
        List<SpriteFrame> cells = SpriteFrame.grid(getDirector().textures().load("toucan.png"), 7, 1);
        var flap = new Animation(0.08f, cells.subList(0, 6));
        for (int i = 0; i < 6; i++) {
            addChild(new Sprite(cells.get(i))).setPosition(205 + 110 * i, 90);
        }

        Sprite bird = addChild(new Sprite(cells.get(0)));
        bird.setScale(2);
        bird.setPosition(200, 310);
        bird.runAction(repeatForever(animate(flap)));
        Action across = moveBy(3, 560, 0).ease(Ease.SINE_IN_OUT);
        bird.runAction(repeatForever(sequence(across, flipX(true), across.reversed(), flipX(false))));
    }
}
