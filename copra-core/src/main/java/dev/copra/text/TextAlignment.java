package dev.copra.text;

/** Where lines sit across a text's box. To place the text as a whole, set its node's anchor point. */
public enum TextAlignment {
    LEFT,
    CENTER,
    RIGHT,
    /** Left for a paragraph that runs from left to right, and right for one in Arabic or Hebrew. */
    START,
    END
}
