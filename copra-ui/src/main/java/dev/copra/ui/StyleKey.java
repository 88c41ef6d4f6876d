package dev.copra.ui;

import java.util.Objects;
import java.util.function.Function;

/**
 * Names a kind of widget, or a part of one, and knows how to derive its style from any theme. A widget declares its keys
 * as constants, so a new widget fits every theme without a change to any.
 */
public final class StyleKey {
    private final String name;
    private final Function<Theme, Style> standard;

    private StyleKey(String name, Function<Theme, Style> standard) {
        this.name = Objects.requireNonNull(name, "name");
        this.standard = Objects.requireNonNull(standard, "standard");
    }

    /** Makes a key. {@code standard} runs once for each theme that is asked for it. */
    public static StyleKey of(String name, Function<Theme, Style> standard) {
        return new StyleKey(name, standard);
    }

    Style standardIn(Theme theme) {
        return standard.apply(theme);
    }

    @Override
    public String toString() {
        return name;
    }
}
