package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.platform.internal.FontEngine.LineMetrics;
import dev.copra.text.internal.BitmapShape.Part;
import dev.copra.text.internal.unicode.Trait;
import dev.copra.text.internal.unicode.Unicode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A typeface whose characters are pictures in textures. It is given its measures in pixels. */
final class BitmapTypeface implements Typeface {
    /** The character that stands in for those that are missing. */
    static final int PLACEHOLDER = -1;

    private final float em;
    private final float base;
    private final LineMetrics metrics;
    private final Map<Integer, Letter> letters = new HashMap<>();
    private long[] kernedPairs = new long[0];
    private float[] kernings = new float[0];

    /** {@code base} is how far the baseline is below the top of a line. */
    BitmapTypeface(float em, float lineHeight, float base) {
        this.em = em;
        this.base = base;
        metrics = new LineMetrics(base / em, (lineHeight - base) / em, 0);
    }

    /** Adds a character, whose picture's top-left corner is measured from the pen at the top of the line. */
    void add(int codePoint, @Nullable SpriteFrame frame, float right, float down, float advance) {
        Part part = null;
        if (frame != null) {
            float height = frame.sourceHeight();
            part = new Part(frame, right / em, (base - down - height) / em, frame.sourceWidth() / em, height / em);
        }
        letters.put(codePoint, new Letter(part, advance / em));
    }

    void setKernings(List<BmFont.Kerning> all) {
        SortedMap<Long, Integer> amounts = new TreeMap<>();
        for (BmFont.Kerning kerning : all) {
            amounts.put(pair(kerning.first(), kerning.second()), kerning.amount());
        }
        kernedPairs = new long[amounts.size()];
        kernings = new float[amounts.size()];
        int next = 0;
        for (Map.Entry<Long, Integer> amount : amounts.entrySet()) {
            kernedPairs[next] = amount.getKey();
            kernings[next++] = amount.getValue() / em;
        }
    }

    @Override
    public LineMetrics metrics() {
        return metrics;
    }

    @Override
    public boolean has(int codePoint) {
        return letters.containsKey(codePoint);
    }

    @Override
    public Shape shape(String piece, boolean rightToLeft) {
        List<Part> parts = new ArrayList<>();
        float pen = 0;
        for (int i = 0; i < piece.length(); i = piece.offsetByCodePoints(i, 1)) {
            int codePoint = piece.codePointAt(i);
            // A cluster gets one placeholder, however many of its characters are missing.
            Letter letter = letters.get(i > 0 || has(codePoint) ? codePoint : PLACEHOLDER);
            if (letter != null && !Unicode.is(Trait.INVISIBLE, codePoint)) {
                Part part = letter.picture();
                if (part != null) {
                    parts.add(new Part(part.frame(), pen + part.x(), part.y(), part.width(), part.height()));
                }
                pen += letter.advance();
            }
        }
        return new BitmapShape(this, pen, kernings.length == 0 ? Shape.NOT_KERNED : piece.codePointAt(0), parts);
    }

    @Override
    public float kerning(int left, int right) {
        int found = Arrays.binarySearch(kernedPairs, pair(left, right));
        return found < 0 ? 0 : kernings[found];
    }

    @Override
    public Typeface bold() {
        return this;
    }

    @Override
    public Typeface italic() {
        return this;
    }

    private static long pair(int left, int right) {
        return (long) left << Integer.SIZE | (right & 0xFFFFFFFFL);
    }

    private record Letter(@Nullable Part picture, float advance) {}
}
