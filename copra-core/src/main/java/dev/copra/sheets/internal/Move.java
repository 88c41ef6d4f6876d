package dev.copra.sheets.internal;

import dev.copra.platform.internal.Pixels;
import org.jspecify.annotations.Nullable;

/** Copies one frame's pixels to their place on a new page: those of its triangles, or else its whole rectangle. */
final class Move {
    /** Counts a pixel whose centre is on an edge as inside, despite rounding. */
    private static final float SLACK = 0.01f;

    private final String name;
    private final int left;
    private final int top;
    private final int right;
    private final int bottom;
    private final float @Nullable [] triangles;
    private final int shiftX;
    private final int shiftY;

    Move(FrameData frame, int toX, int toY) {
        name = frame.name;
        left = frame.x;
        top = frame.y;
        right = left + frame.widthOnPage();
        bottom = top + frame.heightOnPage();
        triangles = frame.triangles;
        shiftX = toX - left;
        shiftY = toY - top;
    }

    /** Returns about how many pixels a frame's triangles take to copy, which is more than it has if they overlap. */
    static long pixelsCopied(FrameData frame) {
        float[] corners = frame.triangles;
        double pixels = 0;
        for (int at = 0; corners != null && at < corners.length; at += 6) {
            double cross = ((double) corners[at + 2] - corners[at]) * ((double) corners[at + 5] - corners[at + 1])
                    - ((double) corners[at + 4] - corners[at]) * ((double) corners[at + 3] - corners[at + 1]);
            double rows = Math.min(frame.heightOnPage(), lowest(corners, at) - highest(corners, at));
            pixels += rows + Math.min(Math.abs(cross) / 2, rows * frame.widthOnPage());
        }
        return (long) pixels;
    }

    void copy(Pixels source, Pixels target) {
        if (right > source.width() || bottom > source.height()) {
            throw new IllegalArgumentException("it is too small for the frame \"" + name + "\" of its sheet, which ends"
                    + " at (" + right + ", " + bottom + "). Export the sheet and its picture together.");
        }
        for (int row = top; triangles == null && row < bottom; row++) {
            copySpan(source, target, row, left, right);
        }
        for (int at = 0; triangles != null && at < triangles.length; at += 6) {
            float end = Math.min(bottom, lowest(triangles, at));
            for (int row = (int) Math.max(top, highest(triangles, at)); row < end; row++) {
                copyAcross(source, target, row, triangles, at);
            }
        }
    }

    private static float highest(float[] corners, int first) {
        return Math.min(corners[first + 1], Math.min(corners[first + 3], corners[first + 5]));
    }

    private static float lowest(float[] corners, int first) {
        return Math.max(corners[first + 1], Math.max(corners[first + 3], corners[first + 5]));
    }

    /** Copies the pixels of a row whose centres lie in one triangle. */
    private void copyAcross(Pixels source, Pixels target, int row, float[] corners, int first) {
        float y = row + 0.5f;
        float least = right;
        float most = left;
        for (int corner = 0; corner < 3; corner++) {
            int from = first + 2 * corner;
            int to = first + 2 * ((corner + 1) % 3);
            if ((corners[from + 1] <= y) != (corners[to + 1] <= y)) {
                float along = (y - corners[from + 1]) / (corners[to + 1] - corners[from + 1]);
                float x = corners[from] + along * (corners[to] - corners[from]);
                least = Math.min(least, x);
                most = Math.max(most, x);
            }
        }
        int start = (int) Math.max(left, Math.ceil(least - 0.5f - SLACK));
        int end = (int) Math.min(right, Math.floor(most + 0.5f + SLACK));
        copySpan(source, target, row, start, end);
    }

    private void copySpan(Pixels source, Pixels target, int row, int start, int end) {
        if (start < end) {
            int to = (row + shiftY) * target.width() + start + shiftX;
            System.arraycopy(
                    source.rgba(), 4 * (row * source.width() + start), target.rgba(), 4 * to, 4 * (end - start));
        }
    }
}
