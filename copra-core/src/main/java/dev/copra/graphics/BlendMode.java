package dev.copra.graphics;

/** How a picture is combined with what is behind it. */
public enum BlendMode {
    /** Covers it, as far as the picture is opaque. */
    NORMAL,
    /** Adds light, for fire and glows. It shares draw calls with {@link #NORMAL}. */
    ADD,
    /** Darkens, for shadows. */
    MULTIPLY,
    /** Lightens without burning out to white as fast as {@link #ADD}. */
    SCREEN,
    /** Rubs out what is behind it in a render texture or an effect's picture, as far as it is opaque. */
    ERASE
}
