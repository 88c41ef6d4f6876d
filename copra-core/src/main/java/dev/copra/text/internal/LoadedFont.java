package dev.copra.text.internal;

import dev.copra.platform.FontEngine;
import dev.copra.text.Font;

/** A platform's face, with its measures kept at hand because asking it means a native call. */
public final class LoadedFont implements Font {
    private final String name;
    private final int number;
    private final FontEngine.Face face;
    private final GlyphAtlas atlas;
    private final MeasureCache measures = new MeasureCache();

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
        float known = measures.get(codePoint);
        return Float.isNaN(known) ? measures.put(codePoint, face.advance(codePoint)) : known;
    }

    float kerning(int left, int right) {
        long pair = ((long) left << Integer.SIZE) | right;
        float known = measures.get(pair);
        return Float.isNaN(known) ? measures.put(pair, face.kerning(left, right)) : known;
    }
}
