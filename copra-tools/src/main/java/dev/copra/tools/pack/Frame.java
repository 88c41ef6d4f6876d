package dev.copra.tools.pack;

import dev.copra.platform.internal.Raster;
import java.nio.ByteBuffer;

/** One picture: what is kept of it, and where that lay in the whole. */
record Frame(String name, Cutout cutout, int left, int top, int sourceWidth, int sourceHeight) {
    static Frame of(String name, Raster picture, boolean trim) {
        int left = picture.width();
        int top = picture.height();
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (!trim || picture.rgba()[4 * (y * picture.width() + x) + 3] != 0) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 1);
                    bottom = y + 1;
                }
            }
        }
        // A picture that is all clear keeps one pixel.
        return right == 0 ? cut(name, picture, 0, 0, 1, 1) : cut(name, picture, left, top, right - left, bottom - top);
    }

    boolean isTrimmed() {
        return cutout.width() != sourceWidth || cutout.height() != sourceHeight;
    }

    /** Clear pixels lose their colour, which nobody can see, so that it does not tell two pictures apart. */
    private static Frame cut(String name, Raster picture, int left, int top, int width, int height) {
        ByteBuffer source = ByteBuffer.wrap(picture.rgba());
        ByteBuffer kept = ByteBuffer.allocate(4 * width * height);
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                int rgba = source.getInt(4 * (y * picture.width() + x));
                kept.putInt((rgba & 255) == 0 ? 0 : rgba);
            }
        }
        return new Frame(name, new Cutout(width, height, kept.flip()), left, top, picture.width(), picture.height());
    }
}
