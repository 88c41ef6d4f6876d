package dev.copra.samples.showcase.basics;

import static dev.copra.actions.Actions.*;

import dev.copra.nodes.TapButton;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Hold a part of the tree or the whole game, or slow time down. Buttons work throughout. */
final class PausePage extends Scene {
    private boolean leftPaused;
    private boolean slow;

    PausePage() {
        Node left = addJumper(330);
        addJumper(630);

        Director director = getDirector();
        addButton("Pause the left one", 210, () -> {
            leftPaused = !leftPaused;
            left.setTreePaused(leftPaused);
        });
        addButton("Pause the game", 490, () -> {
            if (director.isPaused()) {
                director.resume();
            } else {
                director.pause();
            }
        });
        addButton("Slow motion", 750, () -> {
            slow = !slow;
            director.scheduler().setTimeScale(slow ? 0.2f : 1);
        });
    }

    private Node addJumper(float x) {
        Sprite jumper = addChild(new Sprite("coconut.png"));
        jumper.setPosition(x, 220);
        jumper.runAction(repeatForever(jumpBy(1, 0, 0, 110, 1)));

        Sprite star = jumper.addChild(new Sprite("star.png"));
        star.setPosition(130, 130);
        star.runAction(repeatForever(rotateBy(2, 360)));
        return jumper;
    }

    private void addButton(String text, float x, Runnable onClick) {
        addChild(new TapButton(text, 20, onClick)).setPosition(x, 70);
    }
}
