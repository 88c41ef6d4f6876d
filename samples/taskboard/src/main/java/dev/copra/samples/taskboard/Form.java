package dev.copra.samples.taskboard;

import dev.copra.scene.Node;
import dev.copra.ui.Button;
import dev.copra.ui.Control;
import dev.copra.ui.Dialog;
import dev.copra.ui.ScrollView;
import dev.copra.ui.TextBox;
import dev.copra.ui.Ui;
import java.util.ArrayList;
import java.util.List;

/** A dialog of fields that are checked before it closes. Backing out of it never loses an edit without asking. */
abstract class Form {
    private final Node owner;
    private final ScrollView body = new ScrollView();
    private final List<Field> fields = new ArrayList<>();
    private final Dialog dialog;
    private boolean edited;

    /** The form opens in front of the scene that {@code owner} is in. */
    Form(Node owner, String title, String acceptText) {
        this.owner = owner;
        Ui.current().setEditMenuWords(Words.of("cut"), Words.of("copy"), Words.of("paste"), Words.of("selectAll"));
        body.getContent().setGap(14);
        dialog = new Dialog(title, body)
                .addButton(new Button(Words.of("cancel"), this::cancel))
                .addButton(Button.primary(acceptText, this::submit))
                .setDismissible(this::mayClose);
    }

    /** Every field is in order, and the form has closed. */
    abstract void accept();

    final void open() {
        dialog.open(owner);
    }

    /** Makes the form at least this wide, where the screen has the room. */
    final void widenTo(float width) {
        dialog.setTheme(Ui.current().getTheme().with(Dialog.PANEL, style -> style.withMinSize(width, 0)));
    }

    final <T extends Node> T add(T part) {
        if (part instanceof Field field) {
            fields.add(field);
        }
        return body.getContent().addChild(part);
    }

    /** Makes a text box part of the form: it counts as an edit, and Enter in it submits. */
    final <T extends TextBox<T>> T track(T box, String placeholder, int maxLength) {
        return box.setPlaceholder(placeholder)
                .setMaxLength(maxLength)
                .onChange(text -> noteEdit())
                .onSubmit(text -> submit());
    }

    final void noteEdit() {
        edited = true;
        fields.forEach(Field::recheck);
    }

    private void submit() {
        List<Field> wrong = new ArrayList<>(fields);
        wrong.removeIf(Field::check);
        if (wrong.isEmpty()) {
            dialog.close();
            accept();
            return;
        }
        wrong.get(0).getDescendants(TextBox.class).stream()
                .filter(Node::isVisible)
                .findFirst()
                .ifPresent(Control::requestFocus);
        body.scrollIntoView(wrong.get(0));
    }

    private void cancel() {
        if (mayClose()) {
            dialog.close();
        }
    }

    /** If there is anything to lose, this says no and asks the user instead. */
    private boolean mayClose() {
        if (edited) {
            new Dialog(Words.of("discard.title"), Words.of("discard.message"))
                    .addButton(Words.of("discard.keep"))
                    .addButton(Words.of("discard"), Button.DANGER, dialog::close)
                    .open(owner);
        }
        return !edited;
    }
}
