package dev.copra.text.internal;

import dev.copra.platform.FontEngine;
import dev.copra.text.Font;
import java.util.Arrays;

/** A platform's face, with the measures of ASCII kept at hand so that scores and timers lay out without asking it. */
public final class LoadedFont implements Font {
    private static final int ASCII = 128;

    private final String name;
    private final int number;
    private final FontEngine.Face face;
    private final GlyphAtlas atlas;
    private final float[] advances = unmeasured(ASCII);
    private final float[] kernings = unmeasured(ASCII * ASCII);

    LoadedFont(String name, int number, FontEngine.Face face, GlyphAtlas atlas) {
        this.name = name;
        this.number = number;
        this.face = face;
        this.atlas = atlas;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Returns what tells this font from the others in its atlas. */
    int number() {
        return number;
    }

    FontEngine.Face face() {
        return face;
    }

    GlyphAtlas atlas() {
        return atlas;
    }

    float advance(int codePoint) {
        if (codePoint >= ASCII) {
            return face.advance(codePoint);
        }
        if (Float.isNaN(advances[codePoint])) {
            advances[codePoint] = face.advance(codePoint);
        }
        return advances[codePoint];
    }

    float kerning(int left, int right) {
        if (left >= ASCII || right >= ASCII) {
            return face.kerning(left, right);
        }
        int pair = left * ASCII + right;
        if (Float.isNaN(kernings[pair])) {
            kernings[pair] = face.kerning(left, right);
        }
        return kernings[pair];
    }

    private static float[] unmeasured(int count) {
        float[] measures = new float[count];
        Arrays.fill(measures, Float.NaN);
        return measures;
    }
}
