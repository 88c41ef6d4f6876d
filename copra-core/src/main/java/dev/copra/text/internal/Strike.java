package dev.copra.text.internal;

/** A size in pixels with an outline, packed into an int so that looking a glyph up allocates nothing. */
final class Strike {
    /** The most pixels that an em and its outline may span. Larger text is drawn from these, stretched. */
    static final float MAX_PIXELS = 500;

    /** No size gives this. */
    static final int NONE = 0;

    private static final int STEPS_PER_PIXEL = 8;
    private static final int FIELD_BITS = 12;
    private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;
    private static final float SMALL_TEXT = 32;

    private Strike() {}

    static int of(float size, float outline) {
        return Math.max(1, Math.round(size * STEPS_PER_PIXEL)) << FIELD_BITS | Math.round(outline * STEPS_PER_PIXEL);
    }

    static float size(int strike) {
        return (float) (strike >> FIELD_BITS) / STEPS_PER_PIXEL;
    }

    static float outline(int strike) {
        return (float) (strike & FIELD_MASK) / STEPS_PER_PIXEL;
    }

    /**
     * Returns at how many places within a pixel a shape is drawn. Small letters on whole pixels are unevenly spaced, but
     * that does not show in a word or a square character, and there are far more of those.
     */
    static int phases(int strike, Shape shape) {
        return size(strike) <= SMALL_TEXT && shape.kernedAs != Shape.NOT_KERNED ? 3 : 1;
    }
}
