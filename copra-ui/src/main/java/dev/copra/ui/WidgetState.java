package dev.copra.ui;

/** What a widget is going through, as far as its look is concerned. */
public enum WidgetState {
    NORMAL,
    /** The mouse is over it. */
    HOVERED,
    /** It has the focus, and keys or a gamepad are in use. */
    FOCUSED,
    PRESSED,
    DISABLED
}
