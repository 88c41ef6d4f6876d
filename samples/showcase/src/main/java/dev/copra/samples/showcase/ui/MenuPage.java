package dev.copra.samples.showcase.ui;

import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Sprite;
import dev.copra.ui.Align;
import dev.copra.ui.Column;
import dev.copra.ui.Menu;
import dev.copra.ui.MenuItem;
import dev.copra.ui.Row;
import dev.copra.ui.Text;

/** Menus aligned in each of the three ways. */
final class MenuPage extends UiPage {
    private final Text status = Text.caption("Slide a finger from one item to another");

    MenuPage() {
        var play = item("Play");
        var load = item("Continue");
        load.setEnabled(false);
        var sound = MenuItem.toggle(index -> status.setText("Option " + index), "Sound on", "Sound off");
        var vertical = new Menu(play, load, sound, item("Quit"));
        play.requestFocus();

        var columns = new Menu(item("Levels"), item("1"), item("2"), item("3"), item("4"), item("5"), item("6"));

        var horizontal = new Menu().alignHorizontally().setGap(20);
        for (SpriteFrame frame : fruit()) {
            horizontal.addChild(
                    MenuItem.sprite(new Sprite(frame), new Sprite("star.png"), () -> status.setText("Chose a fruit")));
        }
        var menus = new Row(vertical, columns.alignInColumns(1, 3)).setGap(120);
        screen.addChild(new Column(menus, horizontal, status)
                .setAlignItems(Align.CENTER)
                .setGap(24));
    }

    private MenuItem item(String text) {
        return MenuItem.label(text, () -> status.setText("Chose: " + text));
    }
}
