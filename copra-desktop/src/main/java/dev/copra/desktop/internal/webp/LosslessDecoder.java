package dev.copra.desktop.internal.webp;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Decodes the lossless stream of RFC 9649 to ARGB. */
final class LosslessDecoder {
    private static final int LITERALS = 256;
    private static final int LENGTHS = 24;
    private static final int DISTANCES = 40;
    private static final int MOST_CACHE_BITS = 11;
    private static final int CACHE_HASH = 0x1E35A7BD;

    /** The 120 earlier pixels that have short codes, the nearest first, as 16 times the rows up plus 7 plus the columns back. */
    private static final int[] NEIGHBOURS = IntStream.range(8, 128)
            .boxed()
            .sorted(Comparator.comparingInt((Integer at) -> at / 16 * (at / 16) + (at % 16 - 7) * (at % 16 - 7))
                    .thenComparing(Comparator.reverseOrder()))
            .mapToInt(Integer::intValue)
            .toArray();

    private final BitReader bits;

    LosslessDecoder(BitReader bits) {
        this.bits = bits;
    }

    int[] decode(int width, int height) throws IOException {
        Deque<UnaryOperator<int[]>> inverses = new ArrayDeque<>();
        int storedWidth = width;
        for (int seen = 0; bits.read(1) == 1; ) {
            int kind = bits.read(2);
            if ((seen & 1 << kind) != 0) {
                throw bits.damaged("a transform is used twice");
            }
            seen |= 1 << kind;
            int across = storedWidth;
            if (kind == 2) {
                inverses.push(Transforms::addGreen);
            } else if (kind == 3) {
                int[] palette = readPixels(bits.read(8) + 1, 1, false);
                inverses.push(pixels -> Transforms.lookUp(pixels, across, height, palette));
                storedWidth = Blocks.count(across, Transforms.bundleBits(palette.length));
            } else {
                Blocks blocks = readBlocks(across, height);
                inverses.push(pixels -> kind == 0
                        ? Transforms.predict(pixels, across, blocks)
                        : Transforms.recolor(pixels, across, blocks));
            }
        }
        int[] pixels = readPixels(storedWidth, height, true);
        for (UnaryOperator<int[]> inverse : inverses) {
            pixels = inverse.apply(pixels);
        }
        return pixels;
    }

    private Blocks readBlocks(int width, int height) throws IOException {
        int shift = bits.read(3) + 2;
        int across = Blocks.count(width, shift);
        return new Blocks(shift, across, readPixels(across, Blocks.count(height, shift), false));
    }

    private int[] readPixels(int width, int height, boolean isMain) throws IOException {
        int cacheBits = readCacheBits();
        int[] cache = new int[cacheBits == 0 ? 0 : 1 << cacheBits];
        Blocks choices = isMain && bits.read(1) == 1 ? readBlocks(width, height) : Blocks.uniform();
        Codes[] groups = new Codes
                [1
                        + Arrays.stream(choices.values())
                                .map(LosslessDecoder::groupOf)
                                .max()
                                .orElse(0)];
        for (int i = 0; i < groups.length; i++) {
            groups[i] = new Codes(
                    PrefixCode.read(bits, LITERALS + LENGTHS + cache.length),
                    PrefixCode.read(bits, LITERALS),
                    PrefixCode.read(bits, LITERALS),
                    PrefixCode.read(bits, LITERALS),
                    PrefixCode.read(bits, DISTANCES));
        }
        int[] pixels = new int[width * height];
        for (int done = 0; done < pixels.length; ) {
            Codes codes = groups[groupOf(choices.at(done % width, done / width))];
            int until = readRun(codes, cache, pixels, done, width);
            for (; cacheBits > 0 && done < until; done++) {
                cache[CACHE_HASH * pixels[done] >>> Integer.SIZE - cacheBits] = pixels[done];
            }
            done = until;
        }
        return pixels;
    }

    private int readCacheBits() throws IOException {
        if (bits.read(1) == 0) {
            return 0;
        }
        int cacheBits = bits.read(4);
        if (cacheBits < 1 || cacheBits > MOST_CACHE_BITS) {
            throw bits.damaged("the colour cache has " + cacheBits + " bits");
        }
        return cacheBits;
    }

    /** Reads one pixel, or a copy of earlier ones, and returns where it ends. */
    private int readRun(Codes codes, int[] cache, int[] pixels, int start, int width) throws IOException {
        int green = codes.green.next(bits);
        if (green < LITERALS) {
            pixels[start] =
                    codes.red.next(bits) << 16 | green << 8 | codes.blue.next(bits) | codes.alpha.next(bits) << 24;
            return start + 1;
        }
        if (green >= LITERALS + LENGTHS) {
            pixels[start] = cache[green - LITERALS - LENGTHS];
            return start + 1;
        }
        int end = start + readAmount(green - LITERALS);
        int distance = distanceOf(readAmount(codes.distance.next(bits)), width);
        if (distance > start || end > pixels.length) {
            throw bits.damaged("row " + (start / width + 1) + " copies pixels from outside the picture");
        }
        for (int pixel = start; pixel < end; pixel++) {
            pixels[pixel] = pixels[pixel - distance];
        }
        return end;
    }

    private int readAmount(int prefix) throws IOException {
        if (prefix < 4) {
            return prefix + 1;
        }
        int extraBits = (prefix - 2) >> 1;
        return ((2 + (prefix & 1)) << extraBits) + bits.read(extraBits) + 1;
    }

    private static int distanceOf(int code, int width) {
        if (code > NEIGHBOURS.length) {
            return code - NEIGHBOURS.length;
        }
        int neighbour = NEIGHBOURS[code - 1];
        return Math.max(1, neighbour / 16 * width + neighbour % 16 - 7);
    }

    private static int groupOf(int choice) {
        return choice >> 8 & 0xFFFF;
    }

    private record Codes(PrefixCode green, PrefixCode red, PrefixCode blue, PrefixCode alpha, PrefixCode distance) {}
}
