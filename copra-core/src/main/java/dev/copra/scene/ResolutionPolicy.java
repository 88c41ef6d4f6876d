package dev.copra.scene;

/** How the design size is fitted to a screen of another shape. */
public enum ResolutionPolicy {
    /** Stretches it to fill the screen. */
    EXACT_FIT,
    /** Fills the screen without distortion, and crops what overhangs. */
    NO_BORDER,
    /** Shows all of it without distortion, between black bars. */
    SHOW_ALL,
    /** Keeps the height, and widens or narrows the design size to the screen's shape. */
    FIXED_HEIGHT,
    /** Keeps the width, and heightens or lowers the design size to the screen's shape. */
    FIXED_WIDTH,
    /** Shows all of it without distortion, and widens or heightens the design size to fill the screen. */
    EXPAND
}
