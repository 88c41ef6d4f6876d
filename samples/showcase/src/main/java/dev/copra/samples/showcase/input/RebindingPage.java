package dev.copra.samples.showcase.input;

import dev.copra.input.InputAction;
import dev.copra.input.InputMap;
import dev.copra.input.InputVector;
import dev.copra.scene.Scene;
import dev.copra.ui.BindingButton;
import dev.copra.ui.Button;
import dev.copra.ui.Column;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.Screen;
import dev.copra.ui.Spacer;
import dev.copra.ui.Text;

/** A settings screen for the controls of the page before. What the player chooses is saved with no further code. */
final class RebindingPage extends Scene {
    RebindingPage() {
        InputMap inputs = getDirector().inputs();
        InputVector move = inputs.defineDirections("move");
        var rows = new Column(
                row("Left", move.left()), row("Right", move.right()), row("Spin", ActionsPage.defineSpin(inputs)));
        addChild(new Screen(new Panel(rows, new Row(new Spacer(), new Button("Reset", inputs::resetBindings)))));
    }

    private static Row row(String title, InputAction action) {
        return new Row(
                new Text(title).setFixedWidth(90), BindingButton.forKeyboard(action), BindingButton.forGamepad(action));
    }
}
