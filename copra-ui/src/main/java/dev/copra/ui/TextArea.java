package dev.copra.ui;

import dev.copra.input.TextKind;

/** Text in several lines for the player to enter. It wraps, and scrolls when it is longer than the area. */
public final class TextArea extends TextBox<TextArea> {
    private int rows = 4;

    public TextArea() {
        this("");
    }

    public TextArea(CharSequence text) {
        super(true, text);
    }

    /** Sets the preferred height in lines, which is 4 at first. */
    public TextArea setPreferredRows(int count) {
        Checks.positive(count, "number of rows");
        rows = count;
        invalidateLayout();
        return this;
    }

    @Override
    TextArea self() {
        return this;
    }

    @Override
    int rows() {
        return rows;
    }

    @Override
    TextKind kind() {
        return TextKind.MULTILINE;
    }
}
