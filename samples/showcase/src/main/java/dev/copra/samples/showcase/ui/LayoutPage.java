package dev.copra.samples.showcase.ui;

import dev.copra.math.Color;
import dev.copra.samples.showcase.Look;
import dev.copra.text.TextAlignment;
import dev.copra.ui.Anchor;
import dev.copra.ui.Anchors;
import dev.copra.ui.Grid;
import dev.copra.ui.Palette;
import dev.copra.ui.Panel;
import dev.copra.ui.Plate;
import dev.copra.ui.Row;
import dev.copra.ui.Slider;
import dev.copra.ui.Text;
import dev.copra.ui.Widget;
import java.util.List;

/** Rows, a grid and anchors in a panel whose width a slider sets. */
final class LayoutPage extends UiPage {
    LayoutPage() {
        var grid = new Grid(3);
        for (String name : List.of("A", "grid", "of", "three", "even", "columns")) {
            grid.addChild(block(name, Look.SKY).setGrow(1));
        }
        var corners = new Anchors();
        corners.setPadding(6).setStyle(style -> style.withSkin(Plate.of(Palette.DARK.background(), 8)));
        List<Anchor> anchors = List.of(Anchor.TOP_LEFT, Anchor.TOP_RIGHT, Anchor.BOTTOM_LEFT, Anchor.BOTTOM_RIGHT);
        for (int i = 0; i < anchors.size(); i++) {
            corners.add(icon(fruit().get(i), 36), anchors.get(i));
        }
        corners.add(Text.caption("Anchors hold sprites to the corners"), Anchor.CENTER);

        var panel = new Panel(
                new Row(
                        block("Fits", Look.GOLD),
                        block("Grows by 1", Look.LEAF).grow(),
                        block("By 2", Look.LEAF).setGrow(2)),
                new Text("Text wraps as the panel narrows, and the anchors give up room for the extra line."),
                grid.setGap(6),
                corners.grow());
        var width = new Slider(400, 920, 720).onChange(panel::setFixedWidth);
        screen.add(panel.setFixedSize(720, 380), Anchor.TOP);
        screen.add(new Row(new Text("Width"), width), Anchor.BOTTOM);
    }

    private static Widget block(String name, Color color) {
        return new Text(name)
                .setAlignment(TextAlignment.CENTER)
                .setStyle(style -> style.withSkin(Plate.of(color, 8))
                        .withColor(Look.BACKGROUND)
                        .withPadding(14, 6));
    }
}
