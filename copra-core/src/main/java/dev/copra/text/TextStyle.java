package dev.copra.text;

import dev.copra.math.Color;
import dev.copra.text.internal.Style;

/**
 * How a stretch of {@link RichText} differs from the text around it. It is immutable, and each method returns a copy with
 * one more difference. Lengths are design units.
 */
public sealed interface TextStyle permits Style {
    /** Returns the style that changes nothing. */
    static TextStyle plain() {
        return Style.plain();
    }

    TextStyle font(Font font);

    TextStyle size(float fontSize);

    /** Multiplies the font size. */
    TextStyle scale(float factor);

    TextStyle color(Color color);

    TextStyle bold();

    TextStyle italic();

    TextStyle underline();

    TextStyle strikethrough();

    TextStyle outline(float width, Color color);

    TextStyle shadow(float offsetX, float offsetY, Color color);

    /** Makes the text a link, which its label reports with this target when tapped. It changes nothing of the look. */
    TextStyle link(String target);
}
