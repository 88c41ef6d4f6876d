package dev.copra.samples.platformer;

import dev.copra.ui.Anchor;
import dev.copra.ui.Button;
import dev.copra.ui.Image;
import dev.copra.ui.Panel;
import dev.copra.ui.Plate;
import dev.copra.ui.Popup;
import dev.copra.ui.Row;
import dev.copra.ui.Text;

/** The menus that open over a level. */
final class Menus {
    private Menus() {}

    static Popup pause(Level level) {
        Popup popup = new Popup();
        Button resume = Look.button("Resume", Button.PRIMARY, popup::close);
        Panel panel = new Panel(
                resume,
                Look.button("Start again", Button.STYLE, () -> Go.toLevel(level)),
                Look.button("Choose a trail", Button.STYLE, Go::toLevelSelect),
                Sound.switches());
        return fill(popup, "menus/paused.png", panel, resume);
    }

    static Popup results(Level level, Score score) {
        Level next = level.next();
        Button onward = Look.button("Continue", Button.PRIMARY, next == null ? Go::toEnding : () -> Go.toLevel(next));
        Panel panel = new Panel(
                new Stars(score.stars(), 64),
                Look.centred(new Text(score.summary())),
                onward,
                new Row(
                        Look.button("Play again", Button.STYLE, () -> Go.toLevel(level)),
                        Look.button("Choose a trail", Button.STYLE, Go::toLevelSelect)));
        return fill(new Popup(), "menus/well-done.png", panel, onward).setDismissible(false);
    }

    private static Popup fill(Popup popup, String heading, Panel panel, Button first) {
        popup.setStyle(style -> style.withSkin(Plate.of(Look.INK.withAlpha(110), 0)));
        popup.add(Look.stack(new Image(heading), panel), Anchor.CENTER);
        first.requestFocus();
        return popup;
    }
}
