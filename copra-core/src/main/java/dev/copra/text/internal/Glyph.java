package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;

/** One character of one strike in the atlas: a picture for each phase, side by side on one page. */
final class Glyph {
    final long key;
    final AtlasPage page;
    /** Empty for a space. */
    final Picture[] phases;

    Glyph(long key, AtlasPage page, Picture[] phases) {
        this.key = key;
        this.page = page;
        this.phases = phases;
    }

    /** A frame whose bottom-left corner is {@code left} pixels right of the pen and {@code bottom} above the baseline. */
    record Picture(SpriteFrame frame, int left, int bottom) {}
}
