package dev.copra.text;

/** The way a paragraph runs. Words of the other direction within it still run their own way. */
public enum TextDirection {
    /** Each paragraph takes the direction of its first letter. */
    AUTO,
    LEFT_TO_RIGHT,
    RIGHT_TO_LEFT
}
