package dev.copra.ui;

/** When a {@link Scroller} shows its bars. It never shows one along an axis on which everything fits. */
public enum Scrollbars {
    /** At first, while it scrolls, and when the mouse moves over it. */
    FADING,
    ALWAYS,
    NEVER
}
