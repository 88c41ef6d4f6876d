package dev.copra.text.internal;

import dev.copra.platform.internal.FontEngine.LineMetrics;

/** One link in a font's chain: a source of shapes. Measures are in ems. */
sealed interface Typeface permits VectorTypeface, BitmapTypeface {
    LineMetrics metrics();

    boolean has(int codePoint);

    /** Makes the shape of a cluster or word, with placeholders for what is missing. */
    Shape shape(String piece, boolean rightToLeft);

    float kerning(int left, int right);

    Typeface bold();

    Typeface italic();
}
