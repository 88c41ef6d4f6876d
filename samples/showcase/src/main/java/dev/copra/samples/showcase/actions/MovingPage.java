package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Moves and jumps. They add up, so a jump during a move rides on the move. */
final class MovingPage extends Scene {
    MovingPage() {
        Action across = moveBy(2, 560, 0);
        addRunner("moveBy", 400).runAction(repeatForever(sequence(across, across.reversed())));
        addRunner("moveTo", 310).runAction(repeatForever(sequence(moveTo(1, 580, 310), moveTo(3, 300, 310))));

        Action hops = jumpBy(2, 560, 0, 60, 4);
        addRunner("jumpBy", 180).runAction(repeatForever(sequence(hops, hops.reversed())));

        Sprite both = addRunner("a move and a jump", 60);
        both.runAction(repeatForever(sequence(across, across.reversed())));
        both.runAction(repeatForever(sequence(delay(0.4f), jumpBy(0.6f, 0, 0, 60, 1))));
    }

    private Sprite addRunner(String caption, float y) {
        addChild(Look.caption(caption, 140, y));
        addChild(new ShapeNode().line(280, y - 25, 880, y - 25, 3, Look.LINE));
        Sprite ball = addChild(new Sprite("ball.png"));
        ball.setPosition(300, y);
        return ball;
    }
}
