package dev.copra.samples.showcase.ui;

import dev.copra.graphics.SpriteFrame;
import dev.copra.ui.Align;
import dev.copra.ui.Button;
import dev.copra.ui.CheckBox;
import dev.copra.ui.Image;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Scrollbars;
import dev.copra.ui.Slider;
import dev.copra.ui.Text;
import dev.copra.ui.Toast;
import java.util.List;

/** A form with a strip that scrolls across it, and a picture that scrolls every way. */
final class ScrollViewsPage extends UiPage {
    ScrollViewsPage() {
        ScrollView strip = ScrollView.horizontal();
        for (SpriteFrame fruit : fruit()) {
            strip.getContent().addChild(new Button(icon(fruit, 64), () -> Toast.show("Picked")));
        }
        var form = new ScrollView(Text.caption("Cargo"), strip, Text.caption("Sails"), new Slider(0.7f));
        for (String chore : List.of("Raise the anchor", "Feed the toucan", "Mend the net", "Count the crates")) {
            form.getContent().addChild(new CheckBox(chore, chore.startsWith("F")));
        }
        for (int day = 1; day <= 8; day++) {
            String name = "Log of day " + day;
            form.getContent().addChild(new Button(name, () -> Toast.show(name)));
        }
        form.getContent().addChild(Button.primary("Back to the top", () -> form.scrollTo(0, 0)));

        ScrollView picture = ScrollView.bothWays(new Image("postcard.png").setFixedSize(960, 540));
        picture.setScrollbars(Scrollbars.ALWAYS).jumpTo(260, 120);
        var panels = new Row(
                new Panel(Text.title("Set sail"), form).setFixedWidth(420),
                new Panel(Text.title("Both ways"), picture).setFixedWidth(460));
        screen.addChild(panels.setAlignItems(Align.FILL).setGap(24));
    }
}
