package dev.copra.desktop.internal.webp;

import static dev.copra.desktop.internal.webp.Predictor.*;

import dev.copra.platform.internal.Raster;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decodes a VP8 key frame (RFC 6386), one macroblock of 16 by 16 pixels at a time. */
final class LossyDecoder {
    private static final int START_CODE = 0x2A019D;
    private static final int FRAME_TAG = 10;
    private static final int SIDE_MASK = 0x3FFF;

    private final int width;
    private final int height;
    private final int columns;
    private final int rows;
    private final BoolReader modes;
    private final LossyHeader header;
    private final BoolReader[] partitions;
    private final Residuals residuals;
    private final Plane luma;
    private final Plane[] chroma;
    private final Predictor predictor = new Predictor();
    private final byte[] modeProbabilities = Vp8Tables.blockModeProbabilities();
    private final int[] blockModes = new int[Residuals.FIRST_CHROMA];
    private final int[] modesAbove;
    private final int[] modesLeft = new int[4];

    LossyDecoder(Chunk chunk) throws IOException {
        int tag = chunk.number(0, 3);
        if ((tag & 1) != 0 || chunk.number(3, 3) != START_CODE) {
            throw Chunk.damaged(chunk.start(), "the lossy pixels do not start as a key frame does");
        }
        width = chunk.number(6, 2) & SIDE_MASK;
        height = chunk.number(8, 2) & SIDE_MASK;
        columns = (width + 15) / 16;
        rows = (height + 15) / 16;
        modes = new BoolReader(chunk.part(FRAME_TAG, tag >> 5));
        header = new LossyHeader(modes);
        partitions = partitionsIn(chunk.from(FRAME_TAG + (tag >> 5)), header.partitions);
        residuals = new Residuals(header.tokenProbabilities, columns);
        luma = new Plane(16, columns, rows);
        chroma = new Plane[] {new Plane(8, columns, rows), new Plane(8, columns, rows)};
        modesAbove = new int[4 * columns];
    }

    Raster decode() throws IOException {
        @Nullable LoopFilter[] filters = new LoopFilter[columns * rows];
        for (int row = 0; row < rows; row++) {
            BoolReader tokens = partitions[row % partitions.length];
            Arrays.fill(modesLeft, FLAT);
            residuals.startRow();
            for (int column = 0; column < columns; column++) {
                filters[row * columns + column] = decodeMacroblock(tokens, column, row);
            }
            modes.checkNotOverrun(16 * row);
            tokens.checkNotOverrun(16 * row);
        }
        // Prediction needs the pixels as they were before smoothing.
        for (int i = 0; i < filters.length; i++) {
            LoopFilter filter = filters[i];
            if (filter != null) {
                filter.apply(luma, i % columns, i / columns);
                for (int plane = 0; !header.hasSimpleFilter && plane < chroma.length; plane++) {
                    filter.apply(chroma[plane], i % columns, i / columns);
                }
            }
        }
        return Yuv.toRgba(width, height, luma, chroma[0], chroma[1]);
    }

    private static BoolReader[] partitionsIn(Chunk chunk, int count) throws IOException {
        BoolReader[] partitions = new BoolReader[count];
        int start = 3 * (count - 1);
        for (int i = 0; i < count; i++) {
            Chunk partition = i == count - 1 ? chunk.from(start) : chunk.part(start, chunk.number(3 * i, 3));
            partitions[i] = new BoolReader(partition);
            start += partition.length();
        }
        return partitions;
    }

    /** Returns the filter that the macroblock needs afterwards, if any. */
    private @Nullable LoopFilter decodeMacroblock(BoolReader tokens, int column, int row) {
        int segment = header.readSegment();
        boolean isSkipped = header.readSkip();
        // Whether each of its 16 blocks is predicted by itself.
        boolean isSplit = !modes.read(145);
        readLumaModes(column, isSplit);
        int chromaMode = readChromaMode();
        boolean hasDetail = !isSkipped && residuals.read(tokens, column, isSplit, header.steps(segment));
        if (isSkipped) {
            residuals.skip(column, isSplit);
        }
        buildLuma(column, row, isSplit);
        for (int plane = 0; plane < chroma.length; plane++) {
            predictWhole(chroma[plane], column, row, chromaMode);
            for (int block = 0; block < 4; block++) {
                int corner = chroma[plane].indexOf(8 * column + block % 2 * 4, 8 * row + block / 2 * 4);
                residuals.addTo(chroma[plane], corner, Residuals.FIRST_CHROMA + 4 * plane + block);
            }
        }
        int level = header.filterLevel(segment, isSplit);
        return level == 0 ? null : new LoopFilter(header, level, isSplit || hasDetail);
    }

    private void buildLuma(int column, int row, boolean isSplit) {
        if (!isSplit) {
            predictWhole(luma, column, row, blockModes[0]);
        }
        for (int block = 0; block < blockModes.length; block++) {
            int corner = luma.indexOf(16 * column + block % 4 * 4, 16 * row + block / 4 * 4);
            if (isSplit && block % 4 < 3) {
                predictor.predictSmall(luma, corner, corner - luma.stride + 4, 1, blockModes[block]);
            } else if (isSplit) {
                // What lies to the right is not decoded yet, so the row above the macroblock stands in for it.
                int step = column < columns - 1 ? 1 : 0;
                int beyond = luma.indexOf(16 * column + 15 + step, 16 * row - 1);
                predictor.predictSmall(luma, corner, beyond, step, blockModes[block]);
            }
            residuals.addTo(luma, corner, block);
        }
    }

    private void readLumaModes(int column, boolean isSplit) {
        int whole = isSplit ? FLAT : readWholeMode();
        for (int block = 0; block < blockModes.length; block++) {
            int above = 4 * column + block % 4;
            int mode = isSplit ? readBlockMode(9 * (10 * modesAbove[above] + modesLeft[block / 4])) : whole;
            blockModes[block] = mode;
            modesAbove[above] = mode;
            modesLeft[block / 4] = mode;
        }
    }

    private int readWholeMode() {
        if (modes.read(156)) {
            return modes.read(128) ? GRADIENT : HORIZONTAL;
        }
        return modes.read(163) ? VERTICAL : FLAT;
    }

    private int readChromaMode() {
        if (!modes.read(142)) {
            return FLAT;
        }
        if (!modes.read(114)) {
            return VERTICAL;
        }
        return modes.read(183) ? GRADIENT : HORIZONTAL;
    }

    private int readBlockMode(int tree) {
        for (int mode = FLAT; mode <= VERTICAL; mode++) {
            if (!modes.read(modeProbabilities[tree + mode])) {
                return mode;
            }
        }
        if (!modes.read(modeProbabilities[tree + 3])) {
            if (!modes.read(modeProbabilities[tree + 4])) {
                return HORIZONTAL;
            }
            return modes.read(modeProbabilities[tree + 5]) ? VERTICAL_RIGHT : RIGHT_DOWN;
        }
        if (!modes.read(modeProbabilities[tree + 6])) {
            return LEFT_DOWN;
        }
        if (!modes.read(modeProbabilities[tree + 7])) {
            return VERTICAL_LEFT;
        }
        return modes.read(modeProbabilities[tree + 8]) ? HORIZONTAL_UP : HORIZONTAL_DOWN;
    }
}
