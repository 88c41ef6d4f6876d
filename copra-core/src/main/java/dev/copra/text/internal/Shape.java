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

    /** Returns the ems to add between a shape on the left and this one. */
    final float kerningAfter(Shape left) {
        boolean kerned = left.typeface == typeface && left.kernedAs != NOT_KERNED && kernedAs != NOT_KERNED;
        return kerned ? typeface.kerning(left.kernedAs, kernedAs) : 0;
    }
}
