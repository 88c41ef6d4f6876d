package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** A rectangle of the atlas. It holds one shape at one strike, with its phases side by side, or one flattened text. */
final class Glyph {
    final AtlasPage page;
    final int area;

    /** Null for a flattened text. */
    final @Nullable VectorShape shape;

    final int strike;
    final boolean colored;

    /** Empty for a space. */
    final Picture[] phases;

    /** Half the pixels from one phase to the next. */
    private final float halfStep;

    /** The same shape at another strike. */
    @Nullable
    Glyph next;

    /** The last census of the atlas that found it on screen. */
    int census;

    /** The last painting of a text that counted its area. */
    int painting;

    boolean evicted;

    Glyph(AtlasPage.Spot spot, @Nullable VectorShape shape, int strike, boolean colored, Picture... phases) {
        this.page = spot.page();
        this.area = spot.width() * spot.height();
        this.shape = shape;
        this.strike = strike;
        this.colored = colored;
        this.phases = phases;
        halfStep = 0.5f / Math.max(1, phases.length);
        page.add(this);
    }

    boolean isBlank() {
        return phases.length == 0;
    }

    /** Returns the whole pixel from which to draw it, for a pen that is {@code x} pixels along. */
    int pixelAt(float x) {
        // Rounds down as Math.floor does, without going through a double.
        float nearest = x + halfStep;
        int pixel = (int) nearest;
        return pixel > nearest ? pixel - 1 : pixel;
    }

    /** Returns the phase that makes up the rest of the way from {@link #pixelAt}. */
    Picture pictureAt(float x, int pixel) {
        return phases[Math.min((int) ((x + halfStep - pixel) * phases.length), phases.length - 1)];
    }

    void evict() {
        evicted = true;
        if (shape != null) {
            shape.forget(this);
        }
    }

    /** A frame whose bottom-left corner is {@code left} pixels right of the pen and {@code bottom} above the baseline. */
    record Picture(SpriteFrame frame, int left, int bottom) {}
}
