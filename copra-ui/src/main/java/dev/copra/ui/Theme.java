package dev.copra.ui;

import dev.copra.math.Color;
import dev.copra.scene.Director;
import dev.copra.text.Font;
import dev.copra.text.Fonts;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * The look of all widgets: a palette, fonts and a corner radius, from which each {@link StyleKey} derives its style, and
 * any departures from those styles. It is immutable. Every measure follows the font size, so that one number scales it.
 *
 * @see Ui#setTheme
 * @see Widget#setTheme
 */
public final class Theme {
    private static final float FONT_SIZE = 20;

    private final Map<StyleKey, UnaryOperator<Style>> edits = new HashMap<>();
    private final Map<StyleKey, Style> derived = new HashMap<>();
    private Palette palette;
    private Font font;
    private Font boldFont;
    private float fontSize = FONT_SIZE;
    private float radiusInEms = 0.5f;
    private float controlHeightInEms = 2.2f;

    private Theme(Palette palette, Font font, Font boldFont) {
        this.palette = Objects.requireNonNull(palette, "palette");
        this.font = font;
        this.boldFont = boldFont;
    }

    /** Returns the theme that a game starts with. */
    public static Theme dark() {
        return of(Palette.DARK);
    }

    public static Theme light() {
        return of(Palette.LIGHT);
    }

    /** Makes a theme in the running game's default fonts, at size 20. */
    public static Theme of(Palette palette) {
        Fonts fonts = Director.current().fonts();
        return new Theme(palette, fonts.defaultFont(), fonts.defaultBold());
    }

    public Theme withPalette(Palette newPalette) {
        Theme copy = copy();
        copy.palette = Objects.requireNonNull(newPalette, "palette");
        return copy;
    }

    public Theme withAccent(Color accent) {
        return withPalette(palette.withAccent(accent));
    }

    public Theme withFonts(Font regular, Font bold) {
        Theme copy = copy();
        copy.font = Objects.requireNonNull(regular, "regular");
        copy.boldFont = Objects.requireNonNull(bold, "bold");
        return copy;
    }

    /** Sets the size of ordinary text, and with it that of everything else. */
    public Theme withFontSize(float size) {
        Theme copy = copy();
        copy.fontSize = Checks.positive(size, "font size");
        return copy;
    }

    /** Sets the radius of corners at the present font size. */
    public Theme withRadius(float radius) {
        Theme copy = copy();
        copy.radiusInEms = Checks.notNegative(radius, "radius") / fontSize;
        return copy;
    }

    /** Sets the {@link #controlHeight} at the present font size, as for small text on targets that suit a finger. */
    public Theme withControlHeight(float height) {
        Theme copy = copy();
        copy.controlHeightInEms = Checks.positive(height, "control height") / fontSize;
        return copy;
    }

    /** Changes one style, on top of any earlier change. Styles that are derived from it follow. */
    public Theme with(StyleKey key, UnaryOperator<Style> edit) {
        Theme copy = copy();
        copy.edits.merge(key, edit, (earlier, later) -> style -> later.apply(earlier.apply(style)));
        return copy;
    }

    public Style get(StyleKey key) {
        Style style = derived.get(key);
        if (style == null) {
            style = edits.getOrDefault(key, UnaryOperator.identity()).apply(key.standardIn(this));
            derived.put(key, style);
        }
        return style;
    }

    public Palette palette() {
        return palette;
    }

    public Font font() {
        return font;
    }

    public Font boldFont() {
        return boldFont;
    }

    public float fontSize() {
        return fontSize;
    }

    public float radius() {
        return radiusInEms * fontSize;
    }

    /** Returns a length of so many font sizes, as a whole number of units and at least 1, so that edges stay sharp. */
    public float em(float count) {
        return Math.max(1, Math.round(count * fontSize));
    }

    /** Returns the height of a button or a field, which is enough for a finger. */
    public float controlHeight() {
        return em(controlHeightInEms);
    }

    /** Returns the style that others start from: ordinary text and the usual gap, with no skin or padding. */
    public Style plain() {
        return new Style(font, fontSize)
                .withColor(palette.text())
                .withColor(WidgetState.DISABLED, palette.faded(palette.text()))
                .withGap(em(0.6f));
    }

    /** Returns {@link #plain} on a plate of a colour, which lightens under the mouse, darkens when pressed and fades. */
    public Style filled(Color color, float radius) {
        return plain().withSkin(Plate.of(color, radius))
                .withSkin(WidgetState.HOVERED, Plate.of(Color.mix(color, Color.WHITE, 0.12f), radius))
                .withSkin(WidgetState.PRESSED, Plate.of(Color.mix(color, Color.BLACK, 0.18f), radius))
                .withSkin(WidgetState.DISABLED, Plate.of(palette.faded(color), radius));
    }

    /** Returns a height that is so many font sizes more than {@link #controlHeight}, or less. */
    float controlHeightPlus(float ems) {
        return em(controlHeightInEms + ems);
    }

    /** Like {@link #filled}, for the accent or the danger colour, with text and marks that read on those. */
    Style strong(Color color, float radius) {
        return filled(color, radius)
                .withColor(palette.onAccent())
                .withColor(WidgetState.DISABLED, Color.mix(palette.onAccent(), palette.surface(), 0.5f));
    }

    private Theme copy() {
        Theme copy = new Theme(palette, font, boldFont);
        copy.edits.putAll(edits);
        copy.fontSize = fontSize;
        copy.radiusInEms = radiusInEms;
        copy.controlHeightInEms = controlHeightInEms;
        return copy;
    }
}
