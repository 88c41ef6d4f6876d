package dev.copra.samples.showcase.input;

import static dev.copra.actions.Actions.*;

import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Any object can be an event, so the stars need not know who keeps the score. */
final class EventsPage extends Scene {
    private record Scored(int points) {}

    private int score;

    EventsPage() {
        Label board = addChild(new Label("Score: 0", 44));
        board.setPosition(480, 380);
        board.on(Scored.class, event -> {
            score += event.points();
            board.setText("Score: " + score);
        });

        addStar(260, 1);
        addStar(480, 10);
        addStar(700, 100);
    }

    private void addStar(float x, int points) {
        Sprite star = addChild(new Sprite("star.png"));
        star.setPosition(x, 210);
        star.setScale(1.8f);
        star.onTap(touch -> {
            star.runAction(rotateBy(0.4f, 360));
            getDirector().events().dispatch(new Scored(points));
        });
        addChild(Look.caption("+" + points, x, 120));
    }
}
