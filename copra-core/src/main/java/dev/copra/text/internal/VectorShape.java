package dev.copra.text.internal;

import dev.copra.platform.internal.Coverage;
import org.jspecify.annotations.Nullable;

/** A shape that the platform can draw at any size. It knows its own pictures, so finding one needs no table. */
final class VectorShape extends Shape {
    /** From here on come the scripts that are not kerned pair by pair, and whose pairs are endless. */
    private static final int FIRST_UNKERNED = 0x2100;

    private final VectorTypeface source;
    private final String piece;
    private final boolean rightToLeft;

    /** Its pictures in the atlas, with the last used first. */
    private @Nullable Glyph glyphs;

    /** For a word, how far each of its clusters ends from its start, in ems. */
    float @Nullable [] clusterEnds;

    VectorShape(VectorTypeface source, String piece, boolean rightToLeft, float advance) {
        super(source, advance, piece.length() == 1 && piece.charAt(0) < FIRST_UNKERNED ? piece.charAt(0) : NOT_KERNED);
        this.source = source;
        this.piece = piece;
        this.rightToLeft = rightToLeft;
    }

    Coverage rasterize(float size, float outline, float shift) {
        return source.rasterize(piece, rightToLeft, size, outline, shift);
    }

    @Nullable
    Glyph find(int strike) {
        Glyph glyph = glyphs;
        while (glyph != null && glyph.strike != strike) {
            glyph = glyph.next;
        }
        if (glyph != null && glyph != glyphs) {
            forget(glyph);
            remember(glyph);
        }
        return glyph;
    }

    void remember(Glyph glyph) {
        glyph.next = glyphs;
        glyphs = glyph;
    }

    void forget(Glyph glyph) {
        if (glyphs == glyph) {
            glyphs = glyph.next;
        }
        for (Glyph each = glyphs; each != null; each = each.next) {
            if (each.next == glyph) {
                each.next = glyph.next;
                return;
            }
        }
    }
}
