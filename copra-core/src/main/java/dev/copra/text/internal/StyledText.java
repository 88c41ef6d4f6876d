package dev.copra.text.internal;

import dev.copra.text.RichText;
import java.util.List;

/** A text cut into stretches, each with one style. */
public final class StyledText implements RichText {
    final List<Span> spans;
    private final String text;

    StyledText(String text, List<Span> spans) {
        this.text = text;
        this.spans = spans;
    }

    @Override
    public String plainText() {
        return text;
    }

    @Override
    public String toString() {
        return text;
    }

    /** A stretch that starts where the one before it ends. */
    record Span(int end, Style style) {}
}
