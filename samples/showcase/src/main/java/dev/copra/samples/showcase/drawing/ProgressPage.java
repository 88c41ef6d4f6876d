package dev.copra.samples.showcase.drawing;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.SpriteFrame;
import dev.copra.nodes.ProgressTimer;
import dev.copra.nodes.ProgressTimer.Sweep;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A ProgressTimer shows a share of a picture, as a dial or as a bar. */
final class ProgressPage extends Scene {
    ProgressPage() {
        SpriteFrame picture = getDirector().textures().load("coconut.png").frame();
        Action fillAndEmpty = repeatForever(sequence(progressTo(2, 1), delay(0.5f), progressTo(1, 0)));
        float x = 120;
        for (Sweep sweep : Sweep.values()) {
            Sprite ghost = addChild(new Sprite(picture));
            ghost.setOpacity(36);
            ghost.setPosition(x, 260);

            ProgressTimer timer = addChild(new ProgressTimer(picture, sweep));
            timer.setPosition(x, 260);
            timer.runAction(fillAndEmpty);
            addChild(Look.caption(sweep.name(), x, 140));
            x += 180;
        }
    }
}
