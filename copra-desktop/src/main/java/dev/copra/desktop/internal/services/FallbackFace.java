package dev.copra.desktop.internal.services;

import dev.copra.platform.FontEngine.Coverage;
import dev.copra.platform.FontEngine.Face;
import java.util.function.Supplier;

/** A game's font with another behind it for the characters it lacks, since its own placeholder is often blank. */
record FallbackFace(FreeTypeFace first, Supplier<Face> second) implements Face {
    @Override
    public float ascent() {
        return first.ascent();
    }

    @Override
    public float descent() {
        return first.descent();
    }

    @Override
    public float lineGap() {
        return first.lineGap();
    }

    @Override
    public float advance(int codePoint) {
        return faceOf(codePoint).advance(codePoint);
    }

    @Override
    public float kerning(int left, int right) {
        Face face = faceOf(left);
        return face == faceOf(right) ? face.kerning(left, right) : 0;
    }

    @Override
    public Coverage rasterize(int codePoint, float size, float outline, float shift) {
        return faceOf(codePoint).rasterize(codePoint, size, outline, shift);
    }

    private Face faceOf(int codePoint) {
        return first.has(codePoint) ? first : second.get();
    }
}
