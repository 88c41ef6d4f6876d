package dev.copra.text.internal.unicode;

/** What else a character may be, beside its classes. Ask {@link Unicode#is}. */
public enum Trait {
    /** East Asian wide, full-width or half-width. */
    EAST_ASIAN,
    PICTOGRAPHIC,
    /** Shown as a colour emoji unless a variation selector says otherwise. */
    EMOJI_BY_DEFAULT,
    /** A control or a default-ignorable character, which has no picture and takes no room. */
    INVISIBLE,
    /** Its form depends on its neighbours, so it is drawn a word at a time. */
    SHAPED,
    /** It can join the letter that follows it, as in Arabic. */
    JOINS_NEXT,
    JOINS_PREVIOUS,
    OPENING_BRACKET,
    CLOSING_BRACKET,
    MIRRORED
}
