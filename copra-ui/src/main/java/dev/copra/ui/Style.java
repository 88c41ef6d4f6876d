package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.nodes.Label;
import dev.copra.text.Font;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * The look and the measures of a widget, or of one part of it. It is immutable: start from {@link Theme#plain} or from
 * another style. Lengths are design units.
 *
 * <p>A state that was given no skin or colour borrows one: pressed and focused from hovered, and that and disabled from
 * normal.
 */
public final class Style {
    private final Map<WidgetState, Skin> skins = new EnumMap<>(WidgetState.class);
    private final Map<WidgetState, Color> colors = new EnumMap<>(WidgetState.class);
    private Font font;
    private float fontSize;
    private Insets padding = new Insets(0);
    private float gap;
    private Size minSize = Size.ZERO;

    Style(Font font, float fontSize) {
        this.font = font;
        this.fontSize = fontSize;
    }

    /** Uses one skin in every state. Follow it with those of the states that differ. */
    public Style withSkin(Skin skin) {
        Style copy = copy();
        copy.skins.clear();
        copy.skins.put(WidgetState.NORMAL, Objects.requireNonNull(skin, "skin"));
        return copy;
    }

    public Style withSkin(WidgetState state, Skin skin) {
        Style copy = copy();
        copy.skins.put(state, Objects.requireNonNull(skin, "skin"));
        return copy;
    }

    /** Colours text and marks, in every state but the disabled one. */
    public Style withColor(Color color) {
        Style copy = withColor(WidgetState.NORMAL, color);
        copy.colors.keySet().removeIf(state -> state != WidgetState.NORMAL && state != WidgetState.DISABLED);
        return copy;
    }

    public Style withColor(WidgetState state, Color color) {
        Style copy = copy();
        copy.colors.put(state, Objects.requireNonNull(color, "color"));
        return copy;
    }

    public Style withFont(Font newFont) {
        Style copy = copy();
        copy.font = Objects.requireNonNull(newFont, "font");
        return copy;
    }

    public Style withFontSize(float size) {
        Style copy = copy();
        copy.fontSize = Checks.positive(size, "font size");
        return copy;
    }

    public Style withPadding(Insets insets) {
        Style copy = copy();
        copy.padding = Objects.requireNonNull(insets, "padding");
        return copy;
    }

    /** Pads the left and right by {@code sides}, and the top and bottom by {@code ends}. */
    public Style withPadding(float sides, float ends) {
        return withPadding(new Insets(sides, ends, sides, ends));
    }

    /** Sets the space between children or parts. */
    public Style withGap(float newGap) {
        Style copy = copy();
        copy.gap = Checks.notNegative(newGap, "gap");
        return copy;
    }

    /** Sets the least size of a widget, or the size of a part such as a slider's thumb. */
    public Style withMinSize(float width, float height) {
        Style copy = copy();
        copy.minSize = new Size(width, height);
        return copy;
    }

    public Skin skin(WidgetState state) {
        return pick(skins, state, Skin.NONE);
    }

    public Color color(WidgetState state) {
        return pick(colors, state, Color.WHITE);
    }

    public Font font() {
        return font;
    }

    public float fontSize() {
        return fontSize;
    }

    public Insets padding() {
        return padding;
    }

    public float gap() {
        return gap;
    }

    public Size minSize() {
        return minSize;
    }

    /** Gives a label this style's font, size and colour. */
    public void applyTo(Label label, WidgetState state) {
        if (!label.getFont().equals(font)) {
            label.setFont(font);
        }
        if (label.getFontSize() != fontSize) {
            label.setFontSize(fontSize);
        }
        if (!label.getTextColor().equals(color(state))) {
            label.setTextColor(color(state));
        }
    }

    private static <T> T pick(Map<WidgetState, T> choices, WidgetState state, T otherwise) {
        T choice = choices.get(state);
        if (choice == null && (state == WidgetState.PRESSED || state == WidgetState.FOCUSED)) {
            choice = choices.get(WidgetState.HOVERED);
        }
        return choice != null ? choice : choices.getOrDefault(WidgetState.NORMAL, otherwise);
    }

    private Style copy() {
        Style copy = new Style(font, fontSize);
        copy.skins.putAll(skins);
        copy.colors.putAll(colors);
        copy.padding = padding;
        copy.gap = gap;
        copy.minSize = minSize;
        return copy;
    }
}
