package dev.copra.input;

/** What a text session is for. It chooses the soft keyboard and its help with typing, and forbids nothing. */
public enum TextKind {
    /** One line of words. */
    TEXT,
    /** Words in several lines, so that the keyboard has a key for a new line. */
    MULTILINE,
    /** A secret, which the system must not suggest, correct or learn. */
    PASSWORD,
    DIGITS,
    /** Digits with a sign and a decimal point. */
    NUMBER,
    EMAIL,
    URL
}
