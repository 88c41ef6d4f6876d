package dev.copra.text.internal;

/**
 * A font at one size in pixels with one outline, packed into a long so that looking a glyph up allocates nothing. The
 * low bits are left clear for a code point.
 */
final class Strike {
    /** The most pixels that an em and its outline may span. Larger text is drawn from these, stretched. */
    static final float MAX_PIXELS = 500;

    private static final int STEPS_PER_PIXEL = 8;
    private static final int FIELD_BITS = 12;
    private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;
    private static final int OUTLINE_SHIFT = 21;
    private static final int SIZE_SHIFT = OUTLINE_SHIFT + FIELD_BITS;
    private static final int FONT_SHIFT = SIZE_SHIFT + FIELD_BITS;
    private static final float SMALL_TEXT = 32;

    private Strike() {}

    static long of(LoadedFont font, float size, float outline) {
        long sizeSteps = Math.max(1, Math.round(size * STEPS_PER_PIXEL));
        long outlineSteps = Math.round(outline * STEPS_PER_PIXEL);
        return ((long) font.number() << FONT_SHIFT) | (sizeSteps << SIZE_SHIFT) | (outlineSteps << OUTLINE_SHIFT);
    }

    static float size(long strike) {
        return (float) ((strike >> SIZE_SHIFT) & FIELD_MASK) / STEPS_PER_PIXEL;
    }

    static float outline(long strike) {
        return (float) ((strike >> OUTLINE_SHIFT) & FIELD_MASK) / STEPS_PER_PIXEL;
    }

    /** Returns at how many places within a pixel a glyph is drawn. Small text on whole pixels is unevenly spaced. */
    static int phases(long strike) {
        return size(strike) <= SMALL_TEXT ? 3 : 1;
    }
}
