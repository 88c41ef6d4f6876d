package dev.copra.samples.showcase.ui;

import dev.copra.graphics.SpriteFrame;
import dev.copra.ui.Button;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import dev.copra.ui.Toggle;

/** Each style of button, with and without icons. */
final class ButtonsPage extends UiPage {
    private final Text status = Text.caption("Nothing has been clicked yet");

    ButtonsPage() {
        var styles = new Row(
                button("Ordinary"),
                button("Primary").setStyle(Button.PRIMARY),
                button("Danger").setStyle(Button.DANGER),
                button("Quiet").setStyle(Button.QUIET));
        var icons = new Row(button("With an icon").setIcon(icon(fruit().get(0), 28)));
        for (SpriteFrame frame : fruit().subList(1, 6)) {
            icons.addChild(new Button(icon(frame, 32), () -> status.setText("Clicked a fruit")));
        }
        var enabled = new Toggle("Enabled", true).onChange(on -> {
            styles.setEnabled(on);
            icons.setEnabled(on);
        });
        screen.addChild(new Panel(Text.title("Buttons"), styles, icons, new Row(status.grow(), enabled)).setGap(20));
    }

    private Button button(String text) {
        return new Button(text, () -> status.setText("Clicked: " + text));
    }
}
