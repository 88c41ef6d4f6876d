package dev.copra.samples.showcase.ui;

import dev.copra.audio.Audio;
import dev.copra.ui.Button;
import dev.copra.ui.Grid;
import dev.copra.ui.Panel;
import dev.copra.ui.RadioGroup;
import dev.copra.ui.Row;
import dev.copra.ui.Slider;
import dev.copra.ui.Text;
import dev.copra.ui.Toggle;
import java.util.List;

/** A whole settings screen. */
final class SettingsPage extends UiPage {
    SettingsPage() {
        Audio audio = getDirector().audio();
        var status = Text.caption("Nothing is saved here");
        var settings = new Grid(
                2,
                new Text("Music"),
                new Slider(1).onChange(audio.music()::setVolume).grow(),
                new Text("Effects"),
                new Slider(0.6f).onChange(audio.effects()::setVolume),
                new Text("Difficulty"),
                RadioGroup.inRow(List.of("Easy", "Normal", "Hard")).setValue("Normal"),
                new Text("Show statistics"),
                new Toggle(false).onChange(getDirector()::setStatsVisible));
        var buttons = new Row(
                status.grow(),
                new Button("Cancel", () -> status.setText("Cancelled")),
                Button.primary("Save", () -> status.setText("Saved")));
        screen.addChild(new Panel(Text.title("Settings"), settings.setGap(14), buttons).setGap(20));
    }
}
