package dev.copra.ui;

import dev.copra.math.Color;
import java.util.Objects;

/**
 * The colours from which a {@link Theme} derives every style. It is immutable: start from {@link #DARK} or {@link
 * #LIGHT}, and change the colours that differ.
 */
public final class Palette {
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

    private final Color background;
    private final Color surface;
    private final Color control;
    private final Color outline;
    private final Color text;
    private final Color mutedText;
    private final Color accent;
    private final Color onAccent;
    private final Color danger;

    private Palette(
            Color background,
            Color surface,
            Color control,
            Color outline,
            Color text,
            Color mutedText,
            Color accent,
            Color onAccent,
            Color danger) {
        this.background = Objects.requireNonNull(background, "background");
        this.surface = Objects.requireNonNull(surface, "surface");
        this.control = Objects.requireNonNull(control, "control");
        this.outline = Objects.requireNonNull(outline, "outline");
        this.text = Objects.requireNonNull(text, "text");
        this.mutedText = Objects.requireNonNull(mutedText, "mutedText");
        this.accent = Objects.requireNonNull(accent, "accent");
        this.onAccent = Objects.requireNonNull(onAccent, "onAccent");
        this.danger = Objects.requireNonNull(danger, "danger");
    }

    public Palette withBackground(Color color) {
        return new Palette(color, surface, control, outline, text, mutedText, accent, onAccent, danger);
    }

    public Palette withSurface(Color color) {
        return new Palette(background, color, control, outline, text, mutedText, accent, onAccent, danger);
    }

    public Palette withControl(Color color) {
        return new Palette(background, surface, color, outline, text, mutedText, accent, onAccent, danger);
    }

    public Palette withOutline(Color color) {
        return new Palette(background, surface, control, color, text, mutedText, accent, onAccent, danger);
    }

    /** Changes the colours of ordinary and of {@linkplain #mutedText muted} text. */
    public Palette withText(Color color, Color muted) {
        return new Palette(background, surface, control, outline, color, muted, accent, onAccent, danger);
    }

    /** Changes the accent, and puts white or near-black on it, whichever reads better. */
    public Palette withAccent(Color color) {
        boolean bright = 299 * color.red() + 587 * color.green() + 114 * color.blue() > 160_000;
        return withAccent(color, bright ? Color.rgb(0x141925) : Color.WHITE);
    }

    /** Changes the accent, and the colour of what is {@linkplain #onAccent on it}. */
    public Palette withAccent(Color color, Color ink) {
        return new Palette(background, surface, control, outline, text, mutedText, color, ink, danger);
    }

    public Palette withDanger(Color color) {
        return new Palette(background, surface, control, outline, text, mutedText, accent, onAccent, color);
    }

    /** Returns what is behind everything, and in sunken places such as text fields. */
    public Color background() {
        return background;
    }

    /** Returns the colour of panels and dialogs. */
    public Color surface() {
        return surface;
    }

    /** Returns the colour of buttons and tracks. */
    public Color control() {
        return control;
    }

    /** Returns the colour of borders and dividers. */
    public Color outline() {
        return outline;
    }

    public Color text() {
        return text;
    }

    /** Returns the colour of captions and hints. */
    public Color mutedText() {
        return mutedText;
    }

    /** Returns the colour of what is chosen, filled or most important. */
    public Color accent() {
        return accent;
    }

    /** Returns the colour of text and marks on the accent and danger colours. */
    public Color onAccent() {
        return onAccent;
    }

    /** Returns the colour of what cannot be undone. */
    public Color danger() {
        return danger;
    }

    /** Returns a colour as it looks on something disabled. */
    public Color faded(Color color) {
        return Color.mix(color, surface, 0.6f);
    }
}
