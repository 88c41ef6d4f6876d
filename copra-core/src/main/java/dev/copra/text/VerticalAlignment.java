package dev.copra.text;

/** Where lines sit in a box that has a height of its own. */
public enum VerticalAlignment {
    TOP,
    CENTER,
    BOTTOM
}
