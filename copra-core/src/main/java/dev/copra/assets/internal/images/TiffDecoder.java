package dev.copra.assets.internal.images;

import dev.copra.assets.internal.images.TiffDirectory.Field;
import dev.copra.math.internal.Limit;
import dev.copra.platform.internal.Raster;
import java.io.IOException;
import java.util.Arrays;

/** Decodes the first picture of a TIFF: grey, palette, RGB or CMYK, in strips or tiles, interleaved or in planes. */
final class TiffDecoder {
    private static final int WHITE_IS_ZERO = 0;
    private static final int BLACK_IS_ZERO = 1;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int CMYK = 5;
    private static final int MAX_SAMPLES = 8;
    private static final String REMEDY = "Export it as PNG, or as an RGB TIFF of 8 bits.";

    private final TiffDirectory fields;
    private final ImageBytes bytes;
    private final TiffCompression compression;
    private final int width;
    private final int height;
    private final int depth;
    private final int samples;
    private final int photometric;
    private final int colors;
    private final int planes;
    private final boolean isTiled;
    /** A block is a strip or a tile. */
    private final int blockWidth;

    private final int blockHeight;
    private final int rowBytes;

    private TiffDecoder(TiffDirectory fields) throws IOException {
        this.fields = fields;
        bytes = fields.bytes;
        compression = TiffCompression.of(fields);
        width = fields.get(Field.WIDTH, 0);
        height = fields.get(Field.HEIGHT, 0);
        bytes.checkSize(fields.offset, width, height);
        depth = fields.get(Field.BITS_PER_SAMPLE, 1);
        samples = fields.get(Field.SAMPLES_PER_PIXEL, 1);
        photometric = fields.get(Field.PHOTOMETRIC, samples >= 3 ? RGB : BLACK_IS_ZERO);
        colors = switch (photometric) {
            case WHITE_IS_ZERO, BLACK_IS_ZERO, PALETTE -> 1;
            case RGB -> 3;
            case CMYK -> 4;
            default -> throw bytes.refused("is in YCbCr, Lab or another colour model (" + photometric + ")", REMEDY);
        };
        checkSamples();
        planes = fields.get(Field.PLANAR_CONFIGURATION, 1) == 2 ? samples : 1;
        isTiled = fields.has(Field.TILE_WIDTH);
        blockWidth = fields.get(Field.TILE_WIDTH, width);
        blockHeight =
                isTiled ? fields.get(Field.TILE_HEIGHT, 0) : Math.min(height, fields.get(Field.ROWS_PER_STRIP, height));
        bytes.checkSize(fields.offset, blockWidth, blockHeight);
        rowBytes = Samples.bytesFor(blockWidth * samples / planes, depth);
    }

    static Raster decode(byte[] file) throws IOException {
        return new TiffDecoder(new TiffDirectory(file)).decode();
    }

    private void checkSamples() throws IOException {
        if (samples < colors || samples > MAX_SAMPLES) {
            throw bytes.damaged(fields.offset, "a pixel has " + samples + " samples for " + colors + " colours");
        }
        if (fields.get(Field.SAMPLE_FORMAT, 1) != 1) {
            throw bytes.refused("has signed or floating-point samples", REMEDY);
        }
        if (depth > 16 || Integer.bitCount(depth) != 1 || photometric == PALETTE && depth > 8) {
            throw bytes.refused("has " + depth + " bits to a sample", REMEDY);
        }
        for (int i = 1; fields.has(Field.BITS_PER_SAMPLE) && i < fields.count(Field.BITS_PER_SAMPLE); i++) {
            if (fields.at(Field.BITS_PER_SAMPLE, i) != depth) {
                throw bytes.refused("has channels of different depths", REMEDY);
            }
        }
        int predictor = fields.get(Field.PREDICTOR, 1);
        if (predictor > 2 || predictor == 2 && depth < 8) {
            throw bytes.refused("uses predictor " + predictor + " on samples of " + depth + " bits", REMEDY);
        }
    }

    private Raster decode() throws IOException {
        int across = (width + blockWidth - 1) / blockWidth;
        int down = (height + blockHeight - 1) / blockHeight;
        long stored = (long) rowBytes * across * (isTiled ? down * blockHeight : height) * planes;
        if (stored > (long) bytes.data.length * compression.bestRatio) {
            throw bytes.cutShort("there is too little data for " + width + "x" + height + " pixels");
        }
        if (!Limit.UNPACKED.allows(stored)) {
            throw bytes.tooLarge("holds " + stored + " bytes", Limit.UNPACKED);
        }
        byte[] rgba = new byte[4 * width * height];
        byte[] palette = readPalette();
        byte[][] blocks = new byte[planes][rowBytes * blockHeight];
        for (int block = 0; block < across * down; block++) {
            int left = block % across * blockWidth;
            int top = block / across * blockHeight;
            int rows = Math.min(blockHeight, height - top);
            for (int plane = 0; plane < planes; plane++) {
                unpack(plane * across * down + block, rows, blocks[plane]);
            }
            for (int y = 0; y < rows; y++) {
                for (int x = 0; x < blockWidth && left + x < width; x++) {
                    convert(blocks, y * rowBytes, x, palette, rgba, 4 * ((top + y) * width + left + x));
                }
            }
        }
        boolean premultiplied = samples > colors && fields.get(Field.EXTRA_SAMPLES, 0) == 1;
        return upright(premultiplied ? Raster.fromPremultiplied(width, height, rgba) : new Raster(width, height, rgba));
    }

    private byte[] readPalette() throws IOException {
        int entries = photometric == PALETTE ? 1 << depth : 0;
        byte[] palette = new byte[3 * entries];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = (byte) (fields.at(Field.COLOR_MAP, i % 3 * entries + i / 3) >> 8);
        }
        return palette;
    }

    /** Leaves the samples in {@code out} as {@link Samples} reads them. */
    private void unpack(int index, int rows, byte[] out) throws IOException {
        String block = (isTiled ? "tile " : "strip ") + (index + 1);
        Field counts = isTiled ? Field.TILE_BYTE_COUNTS : Field.STRIP_BYTE_COUNTS;
        long start = fields.at(isTiled ? Field.TILE_OFFSETS : Field.STRIP_OFFSETS, index);
        int length = rows * rowBytes;
        long packedLength = compression == TiffCompression.NONE ? length : fields.at(counts, index);
        bytes.require(start, packedLength, block);
        // Blocks may overlap, so copying more than one can need would let a small file cost hours.
        byte[] packed =
                Arrays.copyOfRange(bytes.data, (int) start, (int) (start + Math.min(packedLength, 2L * length + 1024)));
        if (fields.get(Field.FILL_ORDER, 1) == 2) {
            for (int i = 0; i < packed.length; i++) {
                packed[i] = (byte) (Integer.reverse(packed[i]) >> 24);
            }
        }
        if (!compression.unpack(packed, out, length)) {
            throw bytes.damaged(start, block + " does not unpack to the " + length + " bytes of its pixels");
        }
        for (int i = 0; depth == 16 && !bytes.bigEndian && i < length; i += 2) {
            byte low = out[i];
            out[i] = out[i + 1];
            out[i + 1] = low;
        }
        if (compression != TiffCompression.NONE && fields.get(Field.PREDICTOR, 1) == 2) {
            addUpDifferences(out, rows);
        }
    }

    private void addUpDifferences(byte[] block, int rows) {
        int step = samples / planes;
        for (int row = 0; row < rows * rowBytes; row += rowBytes) {
            for (int i = step; i < blockWidth * step; i++) {
                int sum = Samples.at(block, row, i, depth) + Samples.at(block, row, i - step, depth);
                if (depth == 16) {
                    block[row + 2 * i] = (byte) (sum >> 8);
                    block[row + 2 * i + 1] = (byte) sum;
                } else {
                    block[row + i] = (byte) sum;
                }
            }
        }
    }

    private void convert(byte[][] blocks, int row, int x, byte[] palette, byte[] rgba, int pixel) {
        for (int channel = 0; channel < 3; channel++) {
            int value = switch (photometric) {
                case WHITE_IS_ZERO -> 255 - level(blocks, row, x, 0);
                case BLACK_IS_ZERO -> level(blocks, row, x, 0);
                case PALETTE -> palette[3 * sample(blocks, row, x, 0) + channel];
                case CMYK -> ((255 - level(blocks, row, x, channel)) * (255 - level(blocks, row, x, 3)) + 127) / 255;
                default -> level(blocks, row, x, channel);
            };
            rgba[pixel + channel] = (byte) value;
        }
        rgba[pixel + 3] = (byte) (samples > colors ? level(blocks, row, x, colors) : 255);
    }

    private int level(byte[][] blocks, int row, int x, int index) {
        return Samples.toByte(sample(blocks, row, x, index), depth) & 255;
    }

    private int sample(byte[][] blocks, int row, int x, int index) {
        return planes == 1
                ? Samples.at(blocks[0], row, x * samples + index, depth)
                : Samples.at(blocks[index], row, x, depth);
    }

    /** The eight orientations go clockwise round the corners, first with rows across and then with rows down. */
    private Raster upright(Raster stored) throws IOException {
        int orientation = fields.get(Field.ORIENTATION, 1);
        if (orientation < 1 || orientation > 8) {
            return stored;
        }
        int corner = (orientation - 1) % 4;
        return Orientation.correct(stored, orientation > 4, corner == 1 || corner == 2, corner >= 2);
    }
}
