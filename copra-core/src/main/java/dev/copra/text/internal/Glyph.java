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

    /** The same shape at another strike. */
    @Nullable
    Glyph next;

    /** The last census of the atlas that found it on screen. */
    int census;

    boolean evicted;

    Glyph(AtlasPage.Spot spot, @Nullable VectorShape shape, int strike, boolean colored, Picture... phases) {
        this.page = spot.page();
        this.area = spot.width() * spot.height();
        this.shape = shape;
        this.strike = strike;
        this.colored = colored;
        this.phases = phases;
        page.add(this);
    }

    boolean isBlank() {
        return phases.length == 0;
    }

    /** Returns the nearest place to a pen that is {@code x} pixels along, counted in phases. */
    int placeAt(float x) {
        return Math.round(phases.length == 1 ? x : x * Strike.PHASES);
    }

    /** Returns the whole pixel in which a {@linkplain #placeAt place} lies. */
    int pixelOf(int place) {
        return phases.length == 1 ? place : Math.floorDiv(place, Strike.PHASES);
    }

    Picture pictureAt(int place) {
        return phases[place - pixelOf(place) * phases.length];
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
