package dev.copra.samples.platformer;

import dev.copra.ui.Anchor;
import dev.copra.ui.Button;
import dev.copra.ui.Image;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.Text;

/** A card for each level, with the best that the player has done there. */
final class LevelSelectScene extends MenuScene {
    LevelSelectScene() {
        super("maps/title.tmx");
        onInputAction(Controls.define().back(), Go::toTitle);
        Row cards = new Row();
        for (Level level : Level.values()) {
            cards.addChild(cardOf(level));
        }
        Button back = Look.button("Back", Button.STYLE, Go::toTitle);
        screen.add(Look.stack(new Image("menus/choose.png"), cards, back), Anchor.CENTER);
    }

    private static Panel cardOf(Level level) {
        Score best = Progress.best(level);
        boolean open = Progress.isOpen(level);
        Image postcard = new Image(level.postcard);
        postcard.setOpacity(open ? 255 : 110);
        Button play = Look.button(open ? "Play" : "Locked", Button.PRIMARY, () -> Go.toLevel(level));
        play.setName(level.key);
        play.setEnabled(open);
        if (open) {
            play.requestFocus(); // The last to ask has it, which is the furthest level.
        }
        return new Panel(
                postcard,
                Look.centred(new Text(level.title)),
                new Stars(best == null ? 0 : best.stars(), 40),
                Look.centred(Text.caption(best == null ? "Not finished" : best.summary())),
                play);
    }
}
