package dev.copra.samples.counting;

import dev.copra.ui.Button;
import dev.copra.ui.Dialog;
import dev.copra.ui.Grid;
import dev.copra.ui.RadioGroup;
import dev.copra.ui.Text;
import dev.copra.ui.Toggle;

/** The grown-ups' dialog. Each change takes effect at once and is saved, though a new limit waits for the next round. */
final class Settings {
    private Settings() {}

    /** Takes what to do once the child's progress has been wiped. */
    static Dialog dialog(Runnable afterStartingOver) {
        Grid choices = new Grid(
                2,
                text(new Text(""), "settings.language"),
                RadioGroup.inRow(Words.LANGUAGES, language -> Words.say("language." + language))
                        .setValue(Words.language())
                        .onChange(Words::choose),
                text(new Text(""), "settings.limit"),
                RadioGroup.inRow(Progress.LIMITS).setValue(Progress.limit()).onChange(Progress::setLimit),
                text(new Text(""), "settings.music"),
                toggle(Sound.MUSIC),
                text(new Text(""), "settings.sounds"),
                toggle(Sound.EFFECTS));
        choices.setGap(28);
        // The title is content rather than the dialog's own, so that it too can change its language.
        Dialog dialog = new Dialog("", text(Text.title(""), "settings"), choices);
        Button startOver = button("settings.restart", () -> {
            dialog.close();
            Progress.setRoundsPlayed(0);
            afterStartingOver.run();
        });
        Button done = button("settings.done", dialog::close);
        done.setStyle(Button.PRIMARY);
        return dialog.addButton(startOver).addButton(done);
    }

    private static Text text(Text text, String key) {
        Words.keep(text, key, text::setText);
        return text;
    }

    private static Button button(String key, Runnable action) {
        Button button = new Button("", action);
        Words.keep(button, key, button::setText);
        return button;
    }

    private static Toggle toggle(String which) {
        Toggle toggle = new Toggle(Sound.isOn(which));
        toggle.setName(which);
        toggle.onChange(on -> Sound.setOn(which, on));
        return toggle;
    }
}
