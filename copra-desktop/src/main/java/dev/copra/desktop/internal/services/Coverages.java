package dev.copra.desktop.internal.services;

import dev.copra.platform.internal.Coverage;
import java.util.List;

/** Moves, joins and resizes the pictures of glyphs. */
final class Coverages {
    /** More than an atlas takes. Only a damaged font sets the glyphs of one piece this far apart. */
    private static final int LONGEST_SIDE = 4096;

    private Coverages() {}

    static Coverage moved(Coverage glyph, int right, int up) {
        return new Coverage(glyph.left() + right, glyph.top() + up, glyph.width(), glyph.height(), glyph.bytes());
    }

    /** Joins pictures that are not empty. The result has colours if any of them has. */
    static Coverage joined(List<Coverage> glyphs) {
        if (glyphs.size() < 2) {
            return glyphs.isEmpty() ? Coverage.EMPTY : glyphs.get(0);
        }
        int left = Integer.MAX_VALUE;
        int bottom = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int top = Integer.MIN_VALUE;
        int channels = 1;
        for (Coverage glyph : glyphs) {
            left = Math.min(left, glyph.left());
            bottom = Math.min(bottom, glyph.top() - glyph.height());
            right = Math.max(right, glyph.left() + glyph.width());
            top = Math.max(top, glyph.top());
            channels = glyph.isColored() ? 4 : channels;
        }
        if ((long) right - left > LONGEST_SIDE || (long) top - bottom > LONGEST_SIDE) {
            return Coverage.EMPTY;
        }
        int width = right - left;
        Coverage whole = new Coverage(left, top, width, top - bottom, new byte[width * (top - bottom) * channels]);
        for (Coverage glyph : glyphs) {
            lay(glyph, whole, channels);
        }
        return whole;
    }

    /** Resizes a colour picture about the pen, each new pixel being the mean of the area that it covers. */
    static Coverage scaled(Coverage glyph, float scale) {
        int left = (int) Math.floor(glyph.left() * scale);
        int top = (int) Math.ceil(glyph.top() * scale);
        int width = (int) Math.ceil((glyph.left() + glyph.width()) * scale) - left;
        int height = top - (int) Math.floor((glyph.top() - glyph.height()) * scale);
        // An area smaller than an old pixel would enlarge it to a hard square.
        float reach = Math.max(1, 1 / scale) / 2;
        byte[] rgba = new byte[width * height * 4];
        for (int pixel = 0; pixel < width * height; pixel++) {
            int row = pixel / width;
            float x = (left + pixel % width + 0.5f) / scale - glyph.left();
            float y = glyph.top() - (top - row - 0.5f) / scale;
            for (int channel = 0; channel < 4; channel++) {
                rgba[4 * pixel + channel] = (byte) Math.min(255, Math.round(mean(glyph, channel, x, y, reach)));
            }
        }
        return new Coverage(left, top, width, height, rgba);
    }

    private static float mean(Coverage glyph, int channel, float x, float y, float reach) {
        float sum = 0;
        for (int row = (int) Math.max(0, y - reach); row < Math.min(glyph.height(), y + reach); row++) {
            for (int column = (int) Math.max(0, x - reach); column < Math.min(glyph.width(), x + reach); column++) {
                int value = glyph.bytes()[(row * glyph.width() + column) * 4 + channel] & 255;
                sum += value * overlap(row, y, reach) * overlap(column, x, reach);
            }
        }
        return sum / (4 * reach * reach);
    }

    private static float overlap(int pixel, float middle, float reach) {
        return Math.min(pixel + 1, middle + reach) - Math.max(pixel, middle - reach);
    }

    /** Plain glyphs add up, so that two letters which share a pixel at their join leave no seam. */
    private static void lay(Coverage glyph, Coverage whole, int channels) {
        byte[] from = glyph.bytes();
        byte[] to = whole.bytes();
        for (int pixel = 0; pixel < glyph.width() * glyph.height(); pixel++) {
            int row = whole.top() - glyph.top() + pixel / glyph.width();
            int target = (row * whole.width() + glyph.left() - whole.left() + pixel % glyph.width()) * channels;
            int kept = glyph.isColored() ? 255 - (from[4 * pixel + 3] & 255) : 255;
            for (int channel = 0; channel < channels; channel++) {
                int ink = from[glyph.isColored() ? 4 * pixel + channel : pixel] & 255;
                to[target + channel] = (byte) Math.min(255, ink + (to[target + channel] & 255) * kept / 255);
            }
        }
    }
}
