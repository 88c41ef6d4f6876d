package dev.copra.samples.showcase.ui;

import dev.copra.ui.Align;
import dev.copra.ui.Grid;
import dev.copra.ui.Image;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import java.util.List;

/** Text and images in panels. */
final class ImagesPage extends UiPage {
    ImagesPage() {
        var card = new Panel(
                new Image("postcard.png"),
                Text.title("Greetings"),
                new Text("Text wraps to its panel, and the panel grows to hold it."),
                Text.caption("A caption, for the small print"));
        var fits = new Grid(2);
        List<String> names = List.of("Contain", "Cover", "Stretch");
        for (Image.Fit fit : Image.Fit.values()) {
            fits.addChild(new Image("postcard.png").setFit(fit).setFixedSize(300, 110));
            fits.addChild(new Text(names.get(fit.ordinal())));
        }
        screen.addChild(new Row(card.setFixedWidth(360), new Panel(fits))
                .setAlignItems(Align.FILL)
                .setGap(24));
    }
}
