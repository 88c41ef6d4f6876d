package dev.copra.input;

/** Whatever a text session is taking text for, such as a text field. */
@FunctionalInterface
public interface TextClient {
    /**
     * The player has typed, composed, corrected or pasted, and this is the session's value now. To amend or refuse the
     * edit, give the session another.
     */
    void onEdit(TextValue value);

    /**
     * Hears an editing key, repeats included, and tells whether it was used. If not, the game hears the key.
     *
     * @param selecting whether Shift is down, so that a move should extend the selection
     */
    default boolean onCommand(TextCommand command, boolean selecting) {
        return false;
    }

    /** The session is over: it was stopped, another has started, or the game has ended. */
    default void onStop() {}
}
