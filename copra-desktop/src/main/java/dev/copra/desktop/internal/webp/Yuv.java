package dev.copra.desktop.internal.webp;

import dev.copra.platform.internal.Raster;

/** Turns BT.601 luma and half-size chroma into RGB, rounding as libwebp does. */
final class Yuv {
    private Yuv() {}

    static Raster toRgba(int width, int height, Plane luma, Plane blueness, Plane redness) {
        byte[] rgba = new byte[4 * width * height];
        for (int y = 0, pixel = 0; y < height; y++) {
            int down = towardsNeighbour(y, height) * blueness.stride;
            for (int x = 0; x < width; x++) {
                int nearest = blueness.indexOf(x / 2, y / 2);
                int across = towardsNeighbour(x, width);
                int u = blend(blueness, nearest, across, down);
                int v = blend(redness, nearest, across, down);
                int light = luma.get(luma.indexOf(x, y)) * 19_077 >> 8;
                rgba[pixel++] = level(light + (v * 26_149 >> 8) - 14_234);
                rgba[pixel++] = level(light - (u * 6_419 >> 8) - (v * 13_320 >> 8) + 8_708);
                rgba[pixel++] = level(light + (u * 33_050 >> 8) - 17_685);
                rgba[pixel++] = (byte) 255;
            }
        }
        return new Raster(width, height, rgba);
    }

    /** Returns the step from a pixel's own chroma sample to the next nearest, which is none at the picture's edge. */
    private static int towardsNeighbour(int position, int size) {
        if (position % 2 == 0) {
            return position > 0 ? -1 : 0;
        }
        return position < size - 1 ? 1 : 0;
    }

    private static int blend(Plane plane, int nearest, int across, int down) {
        int sides = plane.get(nearest + across) + plane.get(nearest + down);
        return (9 * plane.get(nearest) + 3 * sides + plane.get(nearest + across + down) + 8) >> 4;
    }

    private static byte level(int sixtyFourths) {
        return (byte) Plane.clamp(sixtyFourths >> 6, 0, 255);
    }
}
