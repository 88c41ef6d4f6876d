package dev.copra.platform;

import java.io.IOException;

/** Measures and draws characters. It speaks of code points, since Android and a browser's canvas hide glyph numbers. */
public interface FontEngine extends AutoCloseable {
    /** Returns the face that needs no asset. */
    Face defaultFace(boolean bold);

    /**
     * Opens the TrueType asset at {@code path}, whose content is {@code file}.
     *
     * @throws IOException with the cause alone as its message; the caller names the file
     */
    Face open(String path, byte[] file) throws IOException;

    /** Frees every face. */
    @Override
    void close();

    /**
     * One typeface. Measures are unhinted and in ems, so they hold at every size. A character that the face lacks is
     * measured and drawn as something visible.
     */
    interface Face {
        /** Returns how far a line reaches above its baseline. */
        float ascent();

        /** Returns how far a line reaches below its baseline, as a positive number. */
        float descent();

        /** Returns the space between one line's descent and the next one's ascent. */
        float lineGap();

        /** Returns how far a character moves the pen. */
        float advance(int codePoint);

        /** Returns what to add to the advance of {@code left} when {@code right} follows it. */
        float kerning(int left, int right);

        /**
         * Draws a character.
         *
         * @param size pixels to the em
         * @param outline pixels by which to grow the shape on every side, or 0
         * @param shift the fraction of a pixel by which to move it right
         */
        Coverage rasterize(int codePoint, float size, float outline, float shift);
    }

    /** How much of each pixel a character covers. It is empty for a space. */
    final class Coverage {
        public static final Coverage EMPTY = new Coverage(0, 0, 0, 0, new byte[0]);

        private final int left;
        private final int top;
        private final int width;
        private final int height;
        private final byte[] alpha;

        /** Wraps {@code alpha}, which has one byte a pixel and the top row first, without copying it. */
        public Coverage(int left, int top, int width, int height, byte[] alpha) {
            this.left = left;
            this.top = top;
            this.width = width;
            this.height = height;
            this.alpha = alpha;
        }

        /** Returns how far right of the pen the left edge is. */
        public int left() {
            return left;
        }

        /** Returns how far above the baseline the top edge is. */
        public int top() {
            return top;
        }

        public int width() {
            return width;
        }

        public int height() {
            return height;
        }

        public byte[] alpha() {
            return alpha;
        }
    }
}
