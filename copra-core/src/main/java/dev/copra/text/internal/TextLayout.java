package dev.copra.text.internal;

/** Where each character of a text sits, in ems, so that it holds for every size and screen. It reuses its arrays. */
final class TextLayout {
    private static final int NONE = -1;
    private static final int SPACES_PER_TAB = 4;

    private int[] codePoints = new int[0];
    private float[] pens = new float[0];
    private int[] lineEnds = new int[1];
    private float[] lineWidths = new float[1];
    private int count;
    private int lineCount;
    private float width;
    private float ascent;
    private float lineHeight;
    private float height;

    void set(CharSequence text, LoadedFont font) {
        int length = text.length();
        reserve(length);
        count = 0;
        lineCount = 0;
        width = 0;
        float pen = 0;
        int previous = NONE;
        for (int i = 0; i < length; ) {
            int codePoint = Character.codePointAt(text, i);
            i += Character.charCount(codePoint);
            if (codePoint == '\n' || (codePoint == '\r' && (i == length || text.charAt(i) != '\n'))) {
                endLine(pen);
                pen = 0;
                previous = NONE;
            } else if (codePoint == '\t') {
                pen += SPACES_PER_TAB * font.advance(' ');
                previous = NONE;
            } else if (!isInvisible(codePoint)) {
                pen += previous == NONE ? 0 : font.kerning(previous, codePoint);
                codePoints[count] = codePoint;
                pens[count++] = pen;
                pen += font.advance(codePoint);
                previous = codePoint;
            }
        }
        endLine(pen);

        ascent = font.face().ascent();
        float lineBox = ascent + font.face().descent();
        lineHeight = lineBox + font.face().lineGap();
        height = lineBox + (lineCount - 1) * lineHeight;
    }

    float width() {
        return width;
    }

    float height() {
        return height;
    }

    int lineCount() {
        return lineCount;
    }

    float lineWidth(int line) {
        return lineWidths[line];
    }

    /** Returns the index after the last character of a line. */
    int lineEnd(int line) {
        return lineEnds[line];
    }

    /** Returns how far a line's baseline is above the bottom of the text. */
    float baseline(int line) {
        return height - ascent - line * lineHeight;
    }

    int codePoint(int index) {
        return codePoints[index];
    }

    /** Returns how far a character is from the start of its line. */
    float pen(int index) {
        return pens[index];
    }

    private void endLine(float lineWidth) {
        lineEnds[lineCount] = count;
        lineWidths[lineCount++] = lineWidth;
        width = Math.max(width, lineWidth);
    }

    private void reserve(int length) {
        if (length > codePoints.length) {
            int capacity = Math.max(length, 2 * codePoints.length);
            codePoints = new int[capacity];
            pens = new float[capacity];
            lineEnds = new int[capacity + 1];
            lineWidths = new float[capacity + 1];
        }
    }

    /** Controls, soft hyphens, joiners, direction marks and variation selectors would otherwise show as boxes. */
    private static boolean isInvisible(int codePoint) {
        if (codePoint < 0x7F) {
            return codePoint < ' ';
        }
        return codePoint <= 0x9F
                || (codePoint >= 0xFE00 && codePoint <= 0xFE0F)
                || Character.getType(codePoint) == Character.FORMAT;
    }
}
