package dev.copra.text;

/** What becomes of text that does not fit its box. */
public enum TextOverflow {
    /** It reaches outside. */
    VISIBLE,
    /** It is made smaller until it fits. */
    SHRINK,
    /** It is cut after a whole character, and "…" marks the cut. */
    ELLIPSIS
}
