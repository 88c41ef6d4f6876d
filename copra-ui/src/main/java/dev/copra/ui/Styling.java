package dev.copra.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where one widget's styles come from: its theme, and its own changes to that. */
final class Styling {
    private final Map<StyleKey, UnaryOperator<Style>> edits = new HashMap<>();
    private final Map<StyleKey, Style> edited = new HashMap<>();
    private @Nullable Theme editedFrom;

    void edit(StyleKey key, UnaryOperator<Style> edit) {
        edits.put(Objects.requireNonNull(key, "key"), Objects.requireNonNull(edit, "edit"));
        edited.clear();
    }

    Style get(StyleKey key, Theme theme) {
        UnaryOperator<Style> edit = edits.get(key);
        if (edit == null) {
            return theme.get(key);
        }
        if (!theme.equals(editedFrom)) {
            editedFrom = theme;
            edited.clear();
        }
        Style style = edited.get(key);
        if (style == null) {
            style = edit.apply(theme.get(key));
            edited.put(key, style);
        }
        return style;
    }
}
