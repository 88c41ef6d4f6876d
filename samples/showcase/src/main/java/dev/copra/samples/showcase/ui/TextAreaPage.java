package dev.copra.samples.showcase.ui;

import dev.copra.text.TextBoundaries;
import dev.copra.ui.Panel;
import dev.copra.ui.Text;
import dev.copra.ui.TextArea;

/** An area with a count of the characters that are left. */
final class TextAreaPage extends UiPage {
    private static final int LIMIT = 500;
    private static final String NOTES = """
            Click, drag or double-click to select. With a finger, press and hold a word to cut, copy or paste.

            Undo works a word at a time, and so does moving with Control or Option.

            שלום עולם

            The text scrolls once it is longer than the area.""";

    private final Text left = Text.caption("");

    TextAreaPage() {
        var area = new TextArea(NOTES).setPreferredRows(8).setMaxLength(LIMIT).onChange(this::count);
        count(NOTES);
        screen.addChild(new Panel(Text.title("Notes"), area.setFixedWidth(560), left));
    }

    private void count(String text) {
        left.setText(LIMIT - TextBoundaries.graphemeCount(text) + " characters left");
    }
}
