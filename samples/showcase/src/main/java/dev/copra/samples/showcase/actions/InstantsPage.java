package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.nodes.Label;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Instant actions take no time, and mark the moments of a sequence. */
final class InstantsPage extends Scene {
    private int calls;

    InstantsPage() {
        var row = new Exhibits(this, 5);
        Action wait = delay(0.6f);

        Sprite placed = row.add("place");
        placed.runAction(repeatForever(sequence(wait, place(placed.getX(), 330), wait, place(placed.getX(), 260))));
        row.add("hide, show").runAction(repeatForever(sequence(wait, wait, hide(), wait, show())));
        row.add("flipY").runAction(repeatForever(sequence(wait, flipY(true), wait, flipY(false))));

        Sprite caller = row.add("call");
        Label count = caller.addChild(new Label("0", 32));
        count.setPosition(64, 180);
        caller.runAction(repeatForever(sequence(wait, call(() -> count.setText(Integer.toString(++calls))))));

        Sprite thrower = row.add("removeSelf");
        thrower.runAction(repeatForever(sequence(callWithNode(InstantsPage::throwStar), wait)));
    }

    private static void throwStar(Node thrower) {
        Sprite star = thrower.addChild(new Sprite("star.png"), -1);
        star.setPosition(64, 100);
        star.runAction(sequence(moveBy(1, 0, 130), removeSelf()));
    }
}
