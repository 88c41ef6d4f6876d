package dev.copra.text.internal;

import dev.copra.math.Color;
import dev.copra.math.internal.Require;
import dev.copra.text.Font;
import dev.copra.text.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A list of changes to a pen, made in order, so that a style within another simply comes after it. */
public final class Style implements TextStyle {
    private final List<Consumer<Pen>> changes;

    private Style(List<Consumer<Pen>> changes) {
        this.changes = changes;
    }

    public static Style plain() {
        return new Style(List.of());
    }

    @Override
    public Style font(Font font) {
        Objects.requireNonNull(font, "font");
        return with(pen -> pen.font = pen.font.store.own(font));
    }

    @Override
    public Style size(float fontSize) {
        Require.positive(fontSize, "font size");
        return with(pen -> pen.size = fontSize);
    }

    @Override
    public Style scale(float factor) {
        Require.positive(factor, "factor");
        return with(pen -> pen.size *= factor);
    }

    @Override
    public Style color(Color color) {
        Objects.requireNonNull(color, "color");
        return with(pen -> pen.color = color);
    }

    @Override
    public Style bold() {
        return with(pen -> pen.bold = true);
    }

    @Override
    public Style italic() {
        return with(pen -> pen.italic = true);
    }

    @Override
    public Style underline() {
        return with(pen -> pen.underline = true);
    }

    @Override
    public Style strikethrough() {
        return with(pen -> pen.strikethrough = true);
    }

    @Override
    public Style outline(float width, Color color) {
        Require.notNegative(width, "outline width");
        Objects.requireNonNull(color, "color");
        return with(pen -> {
            pen.outlineWidth = width;
            pen.outlineColor = color;
        });
    }

    @Override
    public Style shadow(float offsetX, float offsetY, Color color) {
        Require.finite(offsetX, offsetY, "shadow offset");
        Objects.requireNonNull(color, "color");
        return with(pen -> {
            pen.shadowX = offsetX;
            pen.shadowY = offsetY;
            pen.shadowColor = color;
        });
    }

    @Override
    public Style link(String target) {
        Objects.requireNonNull(target, "target");
        return with(pen -> pen.link = target);
    }

    Style with(Consumer<Pen> change) {
        return then(new Style(List.of(change)));
    }

    Style then(Style inner) {
        List<Consumer<Pen>> all = new ArrayList<>(changes);
        all.addAll(inner.changes);
        return new Style(all);
    }

    void applyTo(Pen pen) {
        for (int i = 0; i < changes.size(); i++) {
            changes.get(i).accept(pen);
        }
        pen.font = pen.italic ? pen.font.italic() : pen.font;
        pen.font = pen.bold ? pen.font.bold() : pen.font;
    }
}
