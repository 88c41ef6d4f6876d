package dev.copra.platform.internal;

/**
 * A game's own mouse cursor.
 *
 * @param path the asset that it came from
 * @param scale the raster's pixels to each pixel of a screen whose density is 1
 * @param hotX where it points, in such screen pixels from the left
 * @param hotY likewise, from the top
 */
public record CursorPicture(String path, Raster raster, float scale, int hotX, int hotY) {
    /** Returns the width on a screen whose density is 1. */
    public int width() {
        return Math.max(1, Math.round(raster.width() / scale));
    }

    public int height() {
        return Math.max(1, Math.round(raster.height() / scale));
    }
}
