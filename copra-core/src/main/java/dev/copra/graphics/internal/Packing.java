package dev.copra.graphics.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.SpriteFrame.Rotation;
import dev.copra.math.internal.Matrix;

/**
 * Undoes a packer's turn and trim. The renderer knows only upright rectangles of a texture, so both are made good by the
 * shape of the parallelogram that the rectangle is drawn on, and cost the GPU nothing.
 */
public final class Packing {
    private Packing() {}

    /** Tells whether a frame's rectangle is anything but its whole picture, upright. */
    public static boolean isPacked(SpriteFrame frame) {
        return frame.rotation() != Rotation.NONE
                || frame.width() != frame.sourceWidth()
                || frame.height() != frame.sourceHeight()
                || frame.trimLeft() != 0
                || frame.trimTop() != 0;
    }

    /**
     * Changes the parallelogram that a frame's picture is to fill into the one to draw its rectangle on. Each has its
     * bottom edge in (a, b), its left edge in (c, d), and its centre in (tx, ty).
     */
    public static void undo(SpriteFrame frame, Matrix quad) {
        float across = (float) keptWidth(frame) / frame.sourceWidth();
        float up = (float) keptHeight(frame) / frame.sourceHeight();
        float shiftX = shiftX(frame) / frame.sourceWidth();
        float shiftY = shiftY(frame) / frame.sourceHeight();
        float x = quad.tx + quad.a * shiftX + quad.c * shiftY;
        float y = quad.ty + quad.b * shiftX + quad.d * shiftY;

        float a = quad.a * across;
        float b = quad.b * across;
        float c = quad.c * up;
        float d = quad.d * up;
        switch (frame.rotation()) {
            case NONE -> quad.set(a, b, c, d, x, y);
            case CLOCKWISE -> quad.set(c, d, -a, -b, x, y);
            case COUNTERCLOCKWISE -> quad.set(-c, -d, a, b, x, y);
        }
    }

    /**
     * Moves a quad whose edges came from {@link #undo}, so that a point of its picture is at (x, y). The point is given
     * as fractions of the picture's size from its centre.
     */
    public static void pin(QuadStore quads, int slot, SpriteFrame frame, float right, float up, float x, float y) {
        float across = (right * frame.sourceWidth() - shiftX(frame)) / Math.max(1, keptWidth(frame));
        float above = (up * frame.sourceHeight() - shiftY(frame)) / Math.max(1, keptHeight(frame));
        switch (frame.rotation()) {
            case NONE -> quads.setPoint(slot, across, above, x, y);
            case CLOCKWISE -> quads.setPoint(slot, above, -across, x, y);
            case COUNTERCLOCKWISE -> quads.setPoint(slot, -above, across, x, y);
        }
    }

    /** Returns how many pixels the centre of what was kept lies to the right of the picture's. */
    private static float shiftX(SpriteFrame frame) {
        return frame.trimLeft() + (keptWidth(frame) - frame.sourceWidth()) / 2f;
    }

    private static float shiftY(SpriteFrame frame) {
        return (frame.sourceHeight() - keptHeight(frame)) / 2f - frame.trimTop();
    }

    private static int keptWidth(SpriteFrame frame) {
        return frame.rotation() == Rotation.NONE ? frame.width() : frame.height();
    }

    private static int keptHeight(SpriteFrame frame) {
        return frame.rotation() == Rotation.NONE ? frame.height() : frame.width();
    }
}
