package dev.copra.desktop.internal.webp;

/** Undoes the four transforms of a lossless picture. Each takes ARGB, and may change it in place. */
final class Transforms {
    private static final int BLACK = 0xFF000000;

    private Transforms() {}

    static int[] addGreen(int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = add(pixels[i], (pixels[i] >> 8 & 255) * 0x010001);
        }
        return pixels;
    }

    static int[] recolor(int[] pixels, int width, Blocks factors) {
        for (int i = 0; i < pixels.length; i++) {
            int factor = factors.at(i % width, i / width);
            byte green = (byte) (pixels[i] >> 8);
            byte red = (byte) ((pixels[i] >> 16) + ((byte) factor * green >> 5));
            int blue = pixels[i] + ((byte) (factor >> 8) * green >> 5) + ((byte) (factor >> 16) * red >> 5);
            pixels[i] = pixels[i] & 0xFF00FF00 | (red & 255) << 16 | blue & 255;
        }
        return pixels;
    }

    /** A small palette's indices are bundled, two to the power of this many in one pixel. */
    static int bundleBits(int colors) {
        if (colors <= 4) {
            return colors <= 2 ? 3 : 2;
        }
        return colors <= 16 ? 1 : 0;
    }

    /** Each entry of {@code differences} is stored as its difference from the one before. */
    static int[] lookUp(int[] bundles, int width, int height, int[] differences) {
        int[] palette = new int[256];
        for (int i = 0; i < differences.length; i++) {
            palette[i] = add(differences[i], i == 0 ? 0 : palette[i - 1]);
        }
        int shift = bundleBits(differences.length);
        int depth = 8 >> shift;
        int across = Blocks.count(width, shift);
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int bundle = bundles[y * across + (x >> shift)] >> 8;
                pixels[y * width + x] = palette[bundle >> (x * depth & 7) & (1 << depth) - 1];
            }
        }
        return pixels;
    }

    static int[] predict(int[] pixels, int width, Blocks modes) {
        for (int x = 0; x < width; x++) {
            pixels[x] = add(pixels[x], x == 0 ? BLACK : pixels[x - 1]);
        }
        for (int y = 1; y < pixels.length / width; y++) {
            int row = y * width;
            pixels[row] = add(pixels[row], pixels[row - width]);
            for (int x = 1; x < width; x++) {
                pixels[row + x] = add(pixels[row + x], prediction(modes.at(x, y) >> 8 & 15, pixels, row + x, width));
            }
        }
        return pixels;
    }

    private static int prediction(int mode, int[] pixels, int at, int width) {
        int left = pixels[at - 1];
        int top = pixels[at - width];
        int topLeft = pixels[at - width - 1];
        int topRight = pixels[at - width + 1];
        return switch (mode) {
            case 1 -> left;
            case 2 -> top;
            case 3 -> topRight;
            case 4 -> topLeft;
            case 5 -> mean(mean(left, topRight), top);
            case 6 -> mean(left, topLeft);
            case 7 -> mean(left, top);
            case 8 -> mean(topLeft, top);
            case 9 -> mean(top, topRight);
            case 10 -> mean(mean(left, topLeft), mean(top, topRight));
            case 11 -> distance(top, topLeft) < distance(left, topLeft) ? left : top;
            case 12 -> extrapolate(left, topLeft, top, 1);
            case 13 -> extrapolate(mean(left, top), topLeft, mean(left, top), 2);
            default -> BLACK;
        };
    }

    /** Adds a fraction of the step from one colour to another to a third. */
    private static int extrapolate(int base, int from, int to, int divisor) {
        int argb = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            int step = (to >> shift & 255) - (from >> shift & 255);
            argb |= Plane.clamp((base >> shift & 255) + step / divisor, 0, 255) << shift;
        }
        return argb;
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            sum += Math.abs((one >> shift & 255) - (other >> shift & 255));
        }
        return sum;
    }

    private static int mean(int one, int other) {
        return (one & other) + (((one ^ other) & 0xFEFEFEFE) >>> 1);
    }

    /** Adds each channel, with no carry into the next. */
    private static int add(int one, int other) {
        return ((one & 0xFF00FF00) + (other & 0xFF00FF00)) & 0xFF00FF00
                | ((one & 0x00FF00FF) + (other & 0x00FF00FF)) & 0x00FF00FF;
    }
}
