package dev.copra.input;

/** What a key means in a text session, by the shortcuts of the player's system and the layout of their keyboard. */
public enum TextCommand {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    WORD_LEFT,
    WORD_RIGHT,
    LINE_START,
    LINE_END,
    PAGE_UP,
    PAGE_DOWN,
    TEXT_START,
    TEXT_END,
    DELETE_BACK,
    DELETE_FORWARD,
    DELETE_WORD_BACK,
    DELETE_WORD_FORWARD,
    DELETE_TO_LINE_START,
    DELETE_TO_LINE_END,
    SELECT_ALL,
    CUT,
    COPY,
    PASTE,
    UNDO,
    REDO,
    /** Enter, or a soft keyboard's Done. */
    ENTER,
    /** Enter with Control, or with Command on Apple's systems. */
    SUBMIT
}
