package dev.copra.samples.taskboard;

import dev.copra.graphics.Insets;
import dev.copra.ui.Plate;
import dev.copra.ui.Row;
import dev.copra.ui.Text;

/** A word or two on a coloured pill. */
final class Chip extends Row {
    private final Text text = addChild(new Text("", Look.LABEL).setMaxLines(1));

    Chip() {
        setPadding(new Insets(9, 3, 9, 3));
    }

    Chip show(String words, Tone tone) {
        text.setText(words).setStyle(style -> style.withColor(tone.ink()).withFontSize(12));
        setStyle(style -> style.withSkin(Plate.of(tone.wash(), Plate.ROUND)));
        return this;
    }
}
