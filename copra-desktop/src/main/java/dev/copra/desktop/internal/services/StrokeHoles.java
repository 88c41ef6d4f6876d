package dev.copra.desktop.internal.services;

import dev.copra.platform.internal.Coverage;
import java.util.Arrays;

/** Mends a fault of FreeType's stroker: a border wider than the eye of an "e" turns inside out, and opens a hole. */
final class StrokeHoles {
    private static final float DIAGONAL = (float) Math.sqrt(2);

    private StrokeHoles() {}

    /** Makes solid each pixel of {@code grown} that lies wholly within {@code radius} of the plain glyph's ink. */
    static void fill(Coverage grown, Coverage plain, float radius) {
        // A border of one cell, so that every pixel has eight neighbours.
        int stride = grown.width() + 2;
        float[] distance = new float[stride * (grown.height() + 2)];
        Arrays.fill(distance, Float.POSITIVE_INFINITY);
        for (int i = 0; i < plain.bytes().length; i++) {
            int x = plain.left() - grown.left() + i % plain.width();
            int y = grown.top() - plain.top() + i / plain.width();
            if ((plain.bytes()[i] & 255) >= 128 && x >= 0 && x < grown.width() && y >= 0 && y < grown.height()) {
                distance[(y + 1) * stride + x + 1] = 0;
            }
        }
        for (int pixel = 0; pixel < grown.bytes().length; pixel++) {
            spread(distance, cellOf(pixel, grown), -1, -stride);
        }
        for (int pixel = grown.bytes().length - 1; pixel >= 0; pixel--) {
            if (spread(distance, cellOf(pixel, grown), 1, stride) <= radius - DIAGONAL / 2) {
                grown.bytes()[pixel] = (byte) 255;
            }
        }
    }

    /** Takes a cell's distance from the neighbours already swept. It errs long, so the smooth edge is never touched. */
    private static float spread(float[] distance, int cell, int column, int row) {
        float straight = 1 + Math.min(distance[cell + column], distance[cell + row]);
        float slanting = DIAGONAL + Math.min(distance[cell + row - 1], distance[cell + row + 1]);
        distance[cell] = Math.min(distance[cell], Math.min(straight, slanting));
        return distance[cell];
    }

    private static int cellOf(int pixel, Coverage grown) {
        return (pixel / grown.width() + 1) * (grown.width() + 2) + pixel % grown.width() + 1;
    }
}
