package dev.copra.samples.showcase.ui;

import dev.copra.ui.CheckBox;
import dev.copra.ui.Panel;
import dev.copra.ui.RadioGroup;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import dev.copra.ui.Toggle;
import java.util.List;

/** Toggles, check boxes and a radio group. */
final class SwitchesPage extends UiPage {
    SwitchesPage() {
        var music = new Toggle("Music", false);
        var toggles = new Panel(
                Text.title("Toggles"),
                new Toggle("Sound", true).onChange(music::setEnabled),
                music,
                new Toggle("Vibration", true),
                new Toggle("Cheats", false).setEnabled(false));
        var boxes = new Panel(
                Text.title("Check boxes"),
                new CheckBox("Mango", true),
                new CheckBox("Papaya", false),
                new CheckBox("Lime", true),
                new CheckBox("Coconut", true).setEnabled(false));
        var sizes = new RadioGroup<>(List.of("Small", "Medium", "Large", "Enormous")).setValue("Medium");
        sizes.getControl("Enormous").setEnabled(false);
        var radios = new Panel(Text.title("Radio group"), sizes.setGap(12));
        var panels = new Row(toggles.setFixedWidth(260), boxes.setFixedWidth(260), radios.setFixedWidth(260));
        screen.addChild(panels.setGap(24));
    }
}
