package dev.copra.input;

import java.util.Objects;

/**
 * Text while it is being edited. An index is a place between two {@code char}s, from 0 to the text's length.
 *
 * @param anchor the end of the selection that stays put, which is the caret when nothing is selected
 * @param composingFrom the start of the part that an input method is still working on. Both ends are 0 without one.
 */
public record TextValue(String text, int anchor, int caret, int composingFrom, int composingTo) {
    public static final TextValue EMPTY = of("");

    /** Fails with {@link IllegalArgumentException} if an index is outside the text. */
    public TextValue {
        int length = Objects.requireNonNull(text, "text").length();
        boolean selectionFits = Math.min(anchor, caret) >= 0 && Math.max(anchor, caret) <= length;
        if (!selectionFits || composingFrom < 0 || composingFrom > composingTo || composingTo > length) {
            throw new IllegalArgumentException("The selection " + anchor + ".." + caret + " and the composition "
                    + composingFrom + ".." + composingTo + " must lie within the text, 0.." + length + ".");
        }
        if (composingFrom == composingTo) {
            composingFrom = 0;
            composingTo = 0;
        }
    }

    /** Makes a value with the caret at its end. */
    public static TextValue of(String text) {
        return new TextValue(text, text.length(), text.length(), 0, 0);
    }

    public int selectionFrom() {
        return Math.min(anchor, caret);
    }

    public int selectionTo() {
        return Math.max(anchor, caret);
    }

    public boolean hasSelection() {
        return anchor != caret;
    }

    public boolean isComposing() {
        return composingFrom != composingTo;
    }

    /** Changes the selection. What was being composed becomes ordinary text. */
    public TextValue select(int newAnchor, int newCaret) {
        return new TextValue(text, newAnchor, newCaret, 0, 0);
    }

    /** Puts a piece in the place of a range, with the caret after it. */
    public TextValue replace(int from, int to, String piece) {
        int end = from + piece.length();
        return new TextValue(text.substring(0, from) + piece + text.substring(to), end, end, 0, 0);
    }

    /** Puts a piece in the place of the selection. */
    public TextValue insert(String piece) {
        return replace(selectionFrom(), selectionTo(), piece);
    }
}
