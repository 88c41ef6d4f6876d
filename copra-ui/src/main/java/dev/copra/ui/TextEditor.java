package dev.copra.ui;

import dev.copra.input.TextCommand;
import dev.copra.input.TextValue;
import dev.copra.text.TextBoundaries;

/** Carries out edits and moves on a text, whether they come from keys, a pointer, a menu or a gamepad. */
final class TextEditor {
    final TextModel model;
    final TextPane pane;

    private final Runnable onChanged;

    /** The place along a line that moves up and down aim for, so that a short line between does not lose it. */
    private float column = Float.NaN;

    /** {@code onChanged} runs last in every change, of the selection too. */
    TextEditor(boolean multiline, Runnable onChanged) {
        model = new TextModel(multiline);
        pane = new TextPane(multiline);
        this.onChanged = onChanged;
    }

    TextValue value() {
        return model.value();
    }

    void reset(String text) {
        model.reset(text);
        changed();
    }

    void edit(TextValue edited) {
        model.edit(edited);
        changed();
    }

    void insert(String text) {
        model.finishComposing();
        edit(value().insert(text));
    }

    void finishComposing() {
        if (value().isComposing()) {
            model.finishComposing();
            changed();
        }
    }

    void select(int anchor, int caret) {
        model.select(anchor, caret);
        changed();
    }

    /** Puts the caret at a point in the world. */
    void pointAt(float x, float y, boolean selecting) {
        finishComposing();
        moveOnLine(pane.lineAt(x, y), pane.indexAt(x, y), selecting);
    }

    /** A password is one word, so that its spaces stay secret. */
    void selectWordAt(int index) {
        String text = value().text();
        int start = pane.isMasked() ? 0 : TextWords.startAt(text, index);
        select(start, pane.isMasked() ? text.length() : TextBoundaries.nextWordBoundary(text, start));
    }

    void selectParagraphAt(int index) {
        String text = value().text();
        int end = text.indexOf('\n', index);
        select(text.lastIndexOf('\n', index - 1) + 1, end < 0 ? text.length() : end);
    }

    boolean canCopy() {
        return value().hasSelection() && !pane.isMasked();
    }

    /** Tells whether the command means anything here. Entering and submitting are left to the box. */
    boolean perform(TextCommand command, boolean selecting) {
        finishComposing();
        String text = value().text();
        int caret = value().caret();
        int line = pane.caretLine();
        int page = Math.max(1, (int) (pane.getHeight() / pane.lineHeight()));
        switch (command) {
            case LEFT, RIGHT -> step(command == TextCommand.RIGHT, selecting);
            case WORD_LEFT, WORD_RIGHT ->
                move(wordFrom(caret, (command == TextCommand.WORD_RIGHT) != pane.isRightToLeft()), selecting);
            case UP, DOWN -> {
                return climb(command == TextCommand.UP ? -1 : 1, selecting);
            }
            case PAGE_UP, PAGE_DOWN -> climb(command == TextCommand.PAGE_UP ? -page : page, selecting);
            case LINE_START -> moveOnLine(line, pane.lineStart(line), selecting);
            case LINE_END -> moveOnLine(line, pane.lineEnd(line), selecting);
            case TEXT_START -> move(0, selecting);
            case TEXT_END -> move(text.length(), selecting);
            case DELETE_BACK -> deleteTo(TextBoundaries.previousGrapheme(text, caret));
            case DELETE_FORWARD -> deleteTo(TextBoundaries.nextGrapheme(text, caret));
            case DELETE_WORD_BACK -> deleteTo(wordFrom(caret, false));
            case DELETE_WORD_FORWARD -> deleteTo(wordFrom(caret, true));
            case DELETE_TO_LINE_START -> deleteTo(pane.lineStart(line));
            case DELETE_TO_LINE_END -> deleteTo(Math.max(pane.lineEnd(line), TextBoundaries.nextGrapheme(text, caret)));
            case SELECT_ALL -> select(0, text.length());
            case CUT, COPY -> copy(command == TextCommand.CUT);
            case PASTE -> pane.getDirector().clipboard().requestPaste();
            case UNDO -> {
                model.undo();
                changed();
            }
            case REDO -> {
                model.redo();
                changed();
            }
            case ENTER, SUBMIT -> {
                return false;
            }
        }
        return true;
    }

    private void step(boolean toTheRight, boolean selecting) {
        if (value().hasSelection() && !selecting) {
            move(toTheRight != pane.isRightToLeft() ? value().selectionTo() : value().selectionFrom(), false);
        } else {
            move(pane.indexBeside(value().caret(), toTheRight), selecting);
        }
    }

    /** Returns false where there is nowhere to go, so that the focus may move instead. */
    private boolean climb(int lines, boolean selecting) {
        if (!model.rules.multiline) {
            return false;
        }
        TextValue before = value();
        float aim = Float.isNaN(column) ? pane.caretX() : column;
        int line = pane.caretLine() + lines;
        if (line < 0 || line >= pane.lineCount()) {
            move(line < 0 ? 0 : before.text().length(), selecting);
        } else {
            moveOnLine(line, pane.indexOnLine(line, aim), selecting);
        }
        column = aim;
        return selecting || !value().equals(before);
    }

    private int wordFrom(int index, boolean forward) {
        String text = value().text();
        if (pane.isMasked()) {
            return forward ? text.length() : 0;
        }
        return forward ? TextWords.endOfNext(text, index) : TextWords.startOfPrevious(text, index);
    }

    private void move(int caret, boolean selecting) {
        select(selecting ? value().anchor() : caret, caret);
    }

    private void moveOnLine(int line, int caret, boolean selecting) {
        model.select(selecting ? value().anchor() : caret, caret);
        show();
        pane.keepCaretOn(line);
        onChanged.run();
    }

    private void deleteTo(int index) {
        TextValue now = value();
        edit(
                now.hasSelection()
                        ? now.insert("")
                        : now.select(index, now.caret()).insert(""));
    }

    private void copy(boolean cut) {
        if (canCopy()) {
            pane.getDirector()
                    .clipboard()
                    .copy(value().text().substring(value().selectionFrom(), value().selectionTo()));
            if (cut) {
                insert("");
            }
        }
    }

    private void changed() {
        show();
        onChanged.run();
    }

    private void show() {
        column = Float.NaN;
        pane.show(value());
    }
}
