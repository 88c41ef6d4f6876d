package dev.copra.samples.showcase.ui;

import dev.copra.input.TextKind;
import dev.copra.ui.Grid;
import dev.copra.ui.Panel;
import dev.copra.ui.Text;
import dev.copra.ui.TextField;
import dev.copra.ui.TextFilter;

/** A form with a field of each kind. */
final class TextFieldsPage extends UiPage {
    private final Text status = Text.caption("Enter submits a field");
    private final Grid form = new Grid(2);

    TextFieldsPage() {
        add("Name", new TextField("Ada").setMaxLength(12).setPlaceholder("Up to 12 characters"));
        add("Email", new TextField().setKind(TextKind.EMAIL).setPlaceholder("ada@example.com"));
        add("Age", new TextField().setFilter(TextFilter.DIGITS).setMaxLength(3).setPlaceholder("Digits only"));
        add("Password", TextField.password().setText("coconut"));
        screen.addChild(new Panel(Text.title("Sign up"), form, status));
    }

    private void add(String name, TextField field) {
        form.addChild(new Text(name));
        form.addChild(field.onSubmit(text -> status.setText("Submitted: " + name)));
    }
}
