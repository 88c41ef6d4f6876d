package dev.copra.samples.showcase.ui;

import dev.copra.ui.Button;
import dev.copra.ui.Panel;
import dev.copra.ui.Row;
import dev.copra.ui.Text;
import dev.copra.ui.Toast;
import java.util.ArrayList;
import java.util.List;

/** Toasts, which queue. */
final class ToastsPage extends UiPage {
    private final List<Toast> toasts = new ArrayList<>();

    ToastsPage() {
        screen.addChild(new Panel(
                Text.title("Toasts"),
                new Text("They wait their turn, and never take a tap."),
                new Row(
                        new Button("Save", () -> toast("Game saved")).grow(),
                        new Button("Earn a badge", () -> toast("New badge: Beachcomber")).grow())));
    }

    @Override
    protected void onEnter() {
        toast("Welcome back");
    }

    /** Toasts outlast their scene, and these would be out of place on the next page. */
    @Override
    protected void onExit() {
        toasts.forEach(Toast::cancel);
    }

    private void toast(String message) {
        toasts.add(Toast.show(message));
    }
}
