package dev.copra.ui;

import dev.copra.math.Color;

/**
 * The colours from which a {@link Theme} derives every style.
 *
 * @param background behind everything, and in sunken places such as text fields
 * @param surface panels and dialogs
 * @param control buttons and tracks
 * @param outline borders and dividers
 * @param mutedText captions and hints
 * @param accent what is chosen, filled or most important
 * @param onAccent text and marks on the accent and danger colours
 */
public record Palette(
        Color background,
        Color surface,
        Color control,
        Color outline,
        Color text,
        Color mutedText,
        Color accent,
        Color onAccent,
        Color danger) {
    public static final Palette DARK = new Palette(
            Color.rgb(0x141925),
            Color.rgb(0x232B3D),
            Color.rgb(0x3A465F),
            Color.rgb(0x55627F),
            Color.rgb(0xF2F5FA),
            Color.rgb(0xA3AEC4),
            Color.rgb(0x2F74E8),
            Color.WHITE,
            Color.rgb(0xD23F4C));

    public static final Palette LIGHT = new Palette(
            Color.rgb(0xF0F2F7),
            Color.WHITE,
            Color.rgb(0xE0E5EE),
            Color.rgb(0xB4BDCE),
            Color.rgb(0x1B2333),
            Color.rgb(0x5C677D),
            Color.rgb(0x2569DC),
            Color.WHITE,
            Color.rgb(0xCC3340));

    /** Changes the accent, and puts white or near-black on it, whichever reads better. */
    public Palette withAccent(Color color) {
        boolean bright = 299 * color.red() + 587 * color.green() + 114 * color.blue() > 160_000;
        Color ink = bright ? Color.rgb(0x141925) : Color.WHITE;
        return new Palette(background, surface, control, outline, text, mutedText, color, ink, danger);
    }

    /** Returns a colour as it looks on something disabled. */
    public Color faded(Color color) {
        return mix(color, surface, 0.6f);
    }

    /** Returns the colour that lies a fraction, from 0 to 1, of the way between two. */
    public static Color mix(Color from, Color to, float fraction) {
        return new Color(
                Math.round(from.red() + (to.red() - from.red()) * fraction),
                Math.round(from.green() + (to.green() - from.green()) * fraction),
                Math.round(from.blue() + (to.blue() - from.blue()) * fraction),
                Math.round(from.alpha() + (to.alpha() - from.alpha()) * fraction));
    }
}
