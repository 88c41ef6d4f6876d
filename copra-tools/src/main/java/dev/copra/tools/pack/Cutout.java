package dev.copra.tools.pack;

import java.nio.ByteBuffer;

/**
 * The pixels that go on a page. Equal cutouts are stored once.
 *
 * @param rgba is never changed, and is a buffer because buffers compare by content
 */
record Cutout(int width, int height, ByteBuffer rgba) {
    /** Returns the nearest pixel, for a position that may lie outside. */
    int pixelNear(int x, int y) {
        return rgba.getInt(4 * (Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))));
    }
}
