package dev.copra.samples.showcase.ui;

import dev.copra.samples.showcase.Look;
import dev.copra.ui.Align;
import dev.copra.ui.Button;
import dev.copra.ui.Grid;
import dev.copra.ui.Panel;
import dev.copra.ui.Plate;
import dev.copra.ui.ProgressBar;
import dev.copra.ui.Row;
import dev.copra.ui.Text;

/** Progress bars: measured, restyled and indeterminate. */
final class ProgressPage extends UiPage {
    ProgressPage() {
        var download = new ProgressBar(0.4f);
        var health = new ProgressBar(0.75f);
        health.setStyle(style -> style.withMinSize(0, 28).withPadding(4, 4))
                .setStyle(ProgressBar.FILL, style -> style.withSkin(Plate.of(Look.LEAF, Plate.ROUND)));
        var bars = new Grid(
                2,
                new Text("Download"),
                download.setFixedWidth(360),
                new Text("Health"),
                health,
                new Text("Waiting"),
                new ProgressBar(0).setIndeterminate(true));
        var buttons = new Row(
                new Button("Fetch more", () -> download.setProgress(step(download, 0.2f))),
                new Button("Take a hit", () -> health.setProgress(step(health, -0.25f))));
        screen.addChild(
                new Panel(Text.title("Progress bars"), bars.setGap(20), buttons.setJustify(Align.END)).setGap(24));
    }

    /** Returns a bar's next value, which starts again from the other end once it has reached one. */
    private static float step(ProgressBar bar, float change) {
        float next = bar.getProgress() + change;
        return next > 1.01f ? 0 : next < -0.01f ? 1 : next;
    }
}
