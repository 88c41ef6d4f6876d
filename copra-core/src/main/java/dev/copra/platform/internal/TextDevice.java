package dev.copra.platform.internal;

import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;

/**
 * A platform's input method, soft keyboard and clipboard. Calls come on the game thread, and none blocks or fails.
 *
 * <p>A device either reports pieces, as {@link PlatformEvent.Text} and {@link PlatformEvent.Composition}, or keeps a
 * copy of the text for the system to edit, and reports all of that as {@link PlatformEvent.TextEdited}.
 */
public interface TextDevice {
    /** Returns a device that does nothing. */
    static TextDevice none() {
        return new TextDevice() {};
    }

    /** Starts taking text. Sessions are numbered as they start, and the one before has been stopped. */
    default void start(int session, TextKind kind, TextValue value) {}

    /**
     * Gives the text as the game has it, after each change and in answer to each edit.
     *
     * @param editsSeen how many of this session's {@code TextEdited} the game has handled. A device that has posted more
     *     must ignore the call, since the answer to those is still to come.
     */
    default void update(TextValue value, int editsSeen) {}

    /** The game has changed the text or moved the caret during a composition, which the input method should forget. */
    default void dropComposition() {}

    /** Tells where the text and its caret are, in pixels from the surface's top left. */
    default void place(Rect field, Rect caret) {}

    default void showKeyboard() {}

    default void stop() {}

    default void copy(String text) {}

    /** Posts {@link PlatformEvent.Paste}, now or later, if the clipboard gives any text. */
    default void requestPaste() {}
}
