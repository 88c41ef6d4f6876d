package dev.copra.ui;

import dev.copra.input.TextValue;
import java.util.ArrayDeque;
import java.util.Deque;

/** A text with its selection and history. Only an unfinished composition may break the rules, and only while it lasts. */
final class TextModel {
    private static final int UNDO_STEPS = 200;

    final TextRules rules;

    private final Deque<TextValue> past = new ArrayDeque<>();
    private final Deque<TextValue> future = new ArrayDeque<>();

    /** What is shown, composition included. */
    private TextValue value = TextValue.EMPTY;

    /** The value before the composition under way, or else the value. */
    private TextValue settled = value;

    /** The text as it would be if the composition ended now. */
    private String text = "";

    private Run run = Run.NONE;

    /** Neighbouring edits of one kind are undone together. */
    private enum Run {
        NONE,
        TYPING,
        TYPING_SPACE,
        DELETING
    }

    TextModel(boolean multiline) {
        rules = new TextRules(multiline);
    }

    TextValue value() {
        return value;
    }

    String text() {
        return text;
    }

    void reset(String newText) {
        past.clear();
        future.clear();
        settle(TextValue.of(rules.clean(newText)), Run.NONE);
    }

    void edit(TextValue edited) {
        TextValue allowed = rules.apply(settled, edited);
        if (edited.isComposing()) {
            value = edited;
            text = allowed.text();
        } else if (allowed.text().equals(settled.text())) {
            settle(allowed, allowed.equals(settled) ? run : Run.NONE);
        } else {
            Run next = runOf(allowed);
            boolean goesOn = next == run || (run == Run.TYPING && next == Run.TYPING_SPACE);
            if (next == Run.NONE || !goesOn || settled.hasSelection()) {
                remember();
            }
            future.clear();
            settle(allowed, next);
        }
    }

    void finishComposing() {
        if (value.isComposing()) {
            edit(value.select(value.anchor(), value.caret()));
        }
    }

    /** Selects a range, as far as it lies within the text once any composition has ended. */
    void select(int anchor, int caret) {
        finishComposing();
        edit(value.select(Math.min(anchor, text.length()), Math.min(caret, text.length())));
    }

    void undo() {
        travel(past, future);
    }

    void redo() {
        travel(future, past);
    }

    private void travel(Deque<TextValue> from, Deque<TextValue> to) {
        finishComposing();
        if (!from.isEmpty()) {
            to.addLast(settled);
            settle(from.removeLast(), Run.NONE);
        }
    }

    private void remember() {
        if (past.size() == UNDO_STEPS) {
            past.removeFirst();
        }
        past.addLast(settled);
    }

    private Run runOf(TextValue next) {
        int added = next.caret() - settled.selectionFrom();
        if (added == 1 && Character.isWhitespace(next.text().charAt(next.caret() - 1))) {
            return Run.TYPING_SPACE;
        } else if (added > 0) {
            return next.text().codePointCount(settled.selectionFrom(), next.caret()) == 1 ? Run.TYPING : Run.NONE;
        }
        return settled.hasSelection() ? Run.NONE : Run.DELETING;
    }

    private void settle(TextValue next, Run nextRun) {
        value = next;
        settled = next;
        text = next.text();
        run = nextRun;
    }
}
