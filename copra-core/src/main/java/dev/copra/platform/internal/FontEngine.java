package dev.copra.platform.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Shapes, measures and draws short pieces of text: a character, a cluster, or a word of a script whose letters join. It
 * speaks of text because Android and a browser's canvas hide glyph numbers. Breaking lines and ordering directions are
 * the engine's own work.
 */
public interface FontEngine extends AutoCloseable {
    /** Returns the face that needs no asset. */
    Face defaultFace(boolean bold);

    /** Returns a face that prefers the system's colour emoji to the default face's plain ones. */
    Face emojiFace();

    /**
     * Returns the installed face of a family, or null if there is none. "sans-serif", "serif" and "monospace" stand for
     * the system's usual choices.
     */
    @Nullable
    Face systemFace(String family, boolean bold);

    /**
     * Opens the TrueType or OpenType asset at {@code path}, whose content is {@code file}.
     *
     * @throws IOException with the cause alone as its message; the caller names the file
     */
    Face open(String path, byte[] file) throws IOException;

    /** Frees every face. */
    @Override
    void close();

    /**
     * One typeface. Measures are unhinted and in ems, so they hold at every size. A piece that the face lacks is taken
     * from the system's fonts, or else is measured and drawn as a placeholder.
     */
    interface Face {
        LineMetrics metrics();

        /** Tells whether the face itself has a character. One that cannot know says that it has. */
        boolean has(int codePoint);

        /** Tells whether its strokes are bold already. */
        boolean isBold();

        /** Returns how wide a piece is once shaped. */
        float advance(String piece, boolean rightToLeft);

        /** Returns what to add to the advance of {@code left} when {@code right} follows it. */
        float kerning(int left, int right);

        /**
         * Draws a piece, with the pen at its left end.
         *
         * @param size pixels to the em
         * @param outline pixels by which to grow the shape on every side, or 0
         * @param shift the fraction of a pixel by which to move it right
         */
        Coverage rasterize(String piece, boolean rightToLeft, float size, float outline, float shift);

        /** Frees a face that {@link #open} returned, which is not used again. */
        default void close() {}
    }

    /**
     * A face's vertical measures, in ems.
     *
     * @param ascent how far a line reaches above its baseline
     * @param descent how far it reaches below, as a positive number
     * @param lineGap the space between one line's descent and the next one's ascent
     */
    record LineMetrics(float ascent, float descent, float lineGap) {}
}
