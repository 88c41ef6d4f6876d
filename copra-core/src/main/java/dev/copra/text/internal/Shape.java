package dev.copra.text.internal;

/** A piece of text that is measured and drawn as one: a character, a cluster, or a word whose letters join. */
abstract sealed class Shape permits VectorShape, BitmapShape {
    static final int NOT_KERNED = -1;

    final Typeface typeface;

    /** In ems. */
    final float advance;

    /** The character by which it is kerned, or {@link #NOT_KERNED}. */
    final int kernedAs;

    Shape(Typeface typeface, float advance, int kernedAs) {
        this.typeface = typeface;
        this.advance = advance;
        this.kernedAs = kernedAs;
    }
}
