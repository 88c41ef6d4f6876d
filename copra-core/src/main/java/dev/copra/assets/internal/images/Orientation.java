package dev.copra.assets.internal.images;

import dev.copra.platform.internal.Raster;

/** Puts a picture that was stored mirrored or on its side the right way up. */
final class Orientation {
    private Orientation() {}

    /** Exchanges rows with columns if {@code transpose}, and then mirrors. */
    static Raster correct(Raster stored, boolean transpose, boolean flipX, boolean flipY) {
        if (!transpose && !flipX && !flipY) {
            return stored;
        }
        int width = transpose ? stored.height() : stored.width();
        int height = transpose ? stored.width() : stored.height();
        byte[] rgba = new byte[stored.rgba().length];
        for (int y = 0; y < height; y++) {
            int down = flipY ? height - 1 - y : y;
            for (int x = 0; x < width; x++) {
                int across = flipX ? width - 1 - x : x;
                int source = transpose ? across * height + down : down * width + across;
                System.arraycopy(stored.rgba(), 4 * source, rgba, 4 * (y * width + x), 4);
            }
        }
        return stored.rearranged(width, height, rgba);
    }
}
