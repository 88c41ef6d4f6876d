package dev.copra.samples.platformer;

import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.removeSelf;
import static dev.copra.actions.Actions.sequence;

import dev.copra.nodes.Label;
import dev.copra.ui.Align;
import dev.copra.ui.Anchor;
import dev.copra.ui.Button;
import dev.copra.ui.Image;
import dev.copra.ui.Row;
import dev.copra.ui.Screen;

/** What stays on the screen during a level. */
final class Hud extends Screen {
    private final Label coins = Look.outlined("0", 26);
    private final Stars stars = new Stars(0, 38);

    Hud(Runnable pause) {
        // Or the arrow keys and the space bar would work the pause button instead of the hero.
        setFocusable(false);
        add(new Row(stars, new Image(Look.icon("coin")), coins).setGap(2).setAlignItems(Align.CENTER), Anchor.TOP_LEFT);
        add(Look.button("II", Button.STYLE, pause), Anchor.TOP_RIGHT).setFixedSize(52, 52);
    }

    void show(Score score) {
        coins.setText(Integer.toString(score.coins()));
        stars.setFound(score.stars());
    }

    void announce(String title) {
        add(Look.outlined(title, 36), Anchor.TOP).runAction(sequence(delay(2.2f), fadeOut(0.5f), removeSelf()));
    }
}
