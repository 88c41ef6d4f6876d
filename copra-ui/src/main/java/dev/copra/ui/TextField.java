package dev.copra.ui;

import dev.copra.input.TextKind;
import java.util.Objects;

/** One line of text for the player to enter. Enter submits it. */
public final class TextField extends TextBox<TextField> {
    private TextKind kind = TextKind.TEXT;

    public TextField() {
        this("");
    }

    public TextField(CharSequence text) {
        super(false, text);
    }

    /** Makes a field that shows a dot for each character, and whose text cannot be copied. */
    public static TextField password() {
        return new TextField().setKind(TextKind.PASSWORD);
    }

    /**
     * Chooses the soft keyboard. {@link TextKind#PASSWORD} also hides the text. No kind limits what can be entered,
     * which is a {@linkplain #setFilter filter}'s job.
     *
     * @throws IllegalArgumentException for {@link TextKind#MULTILINE}
     */
    public TextField setKind(TextKind newKind) {
        if (Objects.requireNonNull(newKind, "kind") == TextKind.MULTILINE) {
            throw new IllegalArgumentException("A TextField has one line. Use a TextArea for more.");
        }
        if (newKind != kind) {
            kind = newKind;
            editor.pane.setMasked(kind == TextKind.PASSWORD);
            restartSession();
        }
        return this;
    }

    public TextKind getKind() {
        return kind;
    }

    @Override
    TextField self() {
        return this;
    }

    @Override
    int rows() {
        return 1;
    }

    @Override
    TextKind kind() {
        TextFilter filter = editor.model.rules.filter;
        if (kind != TextKind.TEXT) {
            return kind;
        } else if (filter.equals(TextFilter.DIGITS)) {
            return TextKind.DIGITS;
        }
        return filter.equals(TextFilter.INTEGER) || filter.equals(TextFilter.DECIMAL) ? TextKind.NUMBER : kind;
    }
}
