package dev.copra.text;

/** Where shorter lines sit beside the longest. To place the text as a whole, set its node's anchor point. */
public enum TextAlignment {
    LEFT,
    CENTER,
    RIGHT
}
