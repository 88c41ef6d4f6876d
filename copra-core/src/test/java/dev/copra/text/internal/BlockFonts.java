package dev.copra.text.internal;

import dev.copra.platform.internal.Coverage;
import dev.copra.platform.internal.FontEngine;
import java.util.Arrays;

/** One face, whose glyphs are solid blocks half an em wide that carry their first character as their shade. */
final class BlockFonts implements FontEngine, FontEngine.Face {
    int drawn;

    @Override
    public Face defaultFace(boolean bold) {
        return this;
    }

    @Override
    public Face emojiFace() {
        return this;
    }

    @Override
    public Face systemFace(String family, boolean bold) {
        return null;
    }

    @Override
    public Face open(String path, byte[] file) {
        return this;
    }

    @Override
    public void close() {}

    @Override
    public LineMetrics metrics() {
        return new LineMetrics(0.75f, 0.25f, 0.25f);
    }

    @Override
    public boolean has(int codePoint) {
        return true;
    }

    @Override
    public boolean isBold() {
        return false;
    }

    @Override
    public float advance(String piece, boolean rightToLeft) {
        long letters =
                Math.max(1, piece.codePoints().filter(Character::isLetter).count());
        return piece.charAt(0) == 0xFDFD ? 5 : 0.5f * letters;
    }

    @Override
    public float kerning(int left, int right) {
        return left == 'A' && right == 'V' ? -0.125f : 0;
    }

    @Override
    public Coverage rasterize(String piece, boolean rightToLeft, float size, float outline, float shift) {
        drawn++;
        int width = Math.round(size * advance(piece, rightToLeft));
        int height = Math.round(size * 0.75f);
        byte[] alpha = new byte[width * height];
        Arrays.fill(alpha, (byte) piece.codePointAt(0));
        return piece.equals(" ") ? Coverage.EMPTY : new Coverage(0, height, width, height, alpha);
    }
}
