package dev.copra.samples.showcase.ui;

import dev.copra.actions.Actions;
import dev.copra.scene.Sprite;
import dev.copra.ui.Button;
import dev.copra.ui.Dialog;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import dev.copra.ui.Toggle;

/** Dialogs, one of which pauses the game behind it. */
final class DialogsPage extends UiPage {
    private final Text status = Text.caption("Escape, back or a tap outside dismisses one");

    DialogsPage() {
        // Outside the widgets, so that it runs on game time.
        var coconut = addChild(new Sprite("coconut.png"));
        coconut.setPosition(120, 240);
        coconut.runAction(Actions.repeatForever(Actions.rotateBy(4, 360)));

        var buttons =
                new Row(new Button("Pause the game", this::pauseGame), new Button("Delete a save", this::confirm));
        screen.addChild(new Panel(Text.title("Dialogs"), status, buttons));
    }

    private void confirm() {
        new Dialog("Delete this save?", "Three islands and 120 coconuts will be lost. This cannot be undone.")
                .addButton("Keep it", () -> status.setText("Kept"))
                .addButton("Delete", Button.DANGER, () -> status.setText("Deleted"))
                .onDismiss(() -> status.setText("Dismissed"))
                .open(this);
    }

    private void pauseGame() {
        getDirector().pause();
        new Dialog("Paused", new Text("The coconut has stopped, but widgets still move."), new Toggle("Try me", false))
                .addButton("Resume", Button.PRIMARY, () -> status.setText("Resumed"))
                .onClose(getDirector()::resume)
                .open(this);
    }
}
