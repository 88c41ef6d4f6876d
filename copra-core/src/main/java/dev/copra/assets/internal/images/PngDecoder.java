package dev.copra.assets.internal.images;

import dev.copra.platform.internal.Raster;
import java.io.IOException;

/** Decodes every form of PNG in portable code, for where a platform's decoder cannot serve. */
final class PngDecoder {
    /** The first column and row of each pass, then its steps across and down. */
    private static final int[][] ADAM_7 = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private static final int[][] ONE_PASS = {{0, 0, 1, 1}};

    private final PngFile png;
    private final int colors;
    private final int channels;
    private final byte[] palette;
    private final byte[] transparency;

    private PngDecoder(PngFile png) {
        this.png = png;
        colors = (png.colorType & (PngFile.HAS_COLOR | PngFile.HAS_PALETTE)) == PngFile.HAS_COLOR ? 3 : 1;
        channels = colors + ((png.colorType & PngFile.HAS_ALPHA) != 0 ? 1 : 0);
        palette = png.content("PLTE");
        transparency = png.content("tRNS");
    }

    static Raster decode(PngFile png) throws IOException {
        return new PngDecoder(png).decode();
    }

    private Raster decode() throws IOException {
        byte[] deflated = png.content("IDAT");
        if ((long) deflated.length * Inflow.BEST_RATIO < (long) rowBytes(png.width) * png.height) {
            throw damaged("there is too little data for " + png.width + "x" + png.height + " pixels");
        }
        byte[] rgba = new byte[4 * png.width * png.height];
        try (Inflow rows = new Inflow(deflated, 0, deflated.length, !png.isApples)) {
            for (int[] pass : png.isInterlaced ? ADAM_7 : ONE_PASS) {
                readPass(rows, pass, rgba);
            }
        }
        return png.isApples
                ? Raster.fromPremultiplied(png.width, png.height, rgba)
                : new Raster(png.width, png.height, rgba);
    }

    private void readPass(Inflow rows, int[] pass, byte[] rgba) throws IOException {
        int columns = (png.width - pass[0] + pass[2] - 1) / pass[2];
        // A row starts with the number of its filter.
        byte[] row = new byte[1 + rowBytes(columns)];
        byte[] above = new byte[row.length];
        for (int y = pass[1]; columns > 0 && y < png.height; y += pass[3]) {
            if (!rows.fill(row, row.length)) {
                throw damaged("the compressed pixels break off in row " + (y + 1) + " of " + png.height);
            }
            unfilter(row, above, y);
            for (int column = 0; column < columns; column++) {
                int pixel = 4 * (y * png.width + pass[0] + column * pass[2]);
                if ((png.colorType & PngFile.HAS_PALETTE) != 0) {
                    lookUp(Samples.at(row, 1, column, png.depth), rgba, pixel);
                } else {
                    convert(row, column * channels, rgba, pixel);
                }
            }
            byte[] spare = above;
            above = row;
            row = spare;
        }
    }

    private void unfilter(byte[] row, byte[] above, int y) throws IOException {
        int filter = row[0] & 255;
        if (filter > 4) {
            throw damaged("row " + (y + 1) + " has the unknown filter " + filter);
        }
        int step = rowBytes(1);
        for (int i = 1; filter != 0 && i < row.length; i++) {
            int left = i > step ? row[i - step] & 255 : 0;
            int up = above[i] & 255;
            int predicted = switch (filter) {
                case 1 -> left;
                case 2 -> up;
                case 3 -> (left + up) >> 1;
                default -> paeth(left, up, i > step ? above[i - step] & 255 : 0);
            };
            row[i] = (byte) (row[i] + predicted);
        }
    }

    private static int paeth(int left, int up, int upLeft) {
        int fromLeft = Math.abs(up - upLeft);
        int fromUp = Math.abs(left - upLeft);
        int fromUpLeft = Math.abs(left + up - 2 * upLeft);
        if (fromLeft <= fromUp && fromLeft <= fromUpLeft) {
            return left;
        }
        return fromUp <= fromUpLeft ? up : upLeft;
    }

    /** An index beyond the palette is black, as in browsers. */
    private void lookUp(int index, byte[] rgba, int pixel) {
        if (3 * index + 3 <= palette.length) {
            System.arraycopy(palette, 3 * index, rgba, pixel, 3);
        }
        rgba[pixel + 3] = index < transparency.length ? transparency[index] : -1;
    }

    private void convert(byte[] row, int first, byte[] rgba, int pixel) {
        boolean isClear = transparency.length == 2 * colors;
        for (int channel = 0; channel < 3; channel++) {
            int color = colors == 1 ? 0 : channel;
            int sample = Samples.at(row, 1, first + color, png.depth);
            isClear = isClear && sample == Samples.at(transparency, 0, color, 16);
            rgba[pixel + (png.isApples ? 2 - channel : channel)] = Samples.toByte(sample, png.depth);
        }
        if (channels > colors) {
            rgba[pixel + 3] = Samples.toByte(Samples.at(row, 1, first + colors, png.depth), png.depth);
        } else {
            rgba[pixel + 3] = (byte) (isClear ? 0 : 255);
        }
    }

    private int rowBytes(int columns) {
        return Samples.bytesFor(columns * channels, png.depth);
    }

    private IOException damaged(String cause) {
        return png.bytes.damaged(png.offsetOf("IDAT"), cause);
    }
}
