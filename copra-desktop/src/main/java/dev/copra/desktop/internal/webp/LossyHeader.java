package dev.copra.desktop.internal.webp;

import java.util.Arrays;

/** The settings of a VP8 key frame, read in the order of RFC 6386, section 19.2. */
final class LossyHeader {
    private static final int SEGMENTS = 4;

    final boolean hasSimpleFilter;
    final int sharpness;
    final int partitions;
    final byte[] tokenProbabilities = Vp8Tables.tokenProbabilities();

    private final BoolReader bits;
    private final int[] segmentQuantizers = new int[SEGMENTS];
    private final int[] segmentFilterLevels = new int[SEGMENTS];
    private final int[] segmentProbabilities = new int[SEGMENTS - 1];
    private final Steps[] steps = new Steps[SEGMENTS];
    private final int filterLevel;
    private final boolean maySkip;
    private final int skipProbability;
    private boolean hasSegmentMap;
    private boolean segmentsAreAbsolute;
    private int filterDelta;
    private int filterDeltaOfSplit;

    LossyHeader(BoolReader bits) {
        this.bits = bits;
        // The colour space has one legal value, and clamping is always safe.
        bits.number(2);
        if (bits.flag()) {
            readSegments();
        }
        hasSimpleFilter = bits.flag();
        filterLevel = bits.number(6);
        sharpness = bits.number(3);
        boolean hasFilterDeltas = bits.flag();
        if (hasFilterDeltas && bits.flag()) {
            filterDelta = readFirstOfFourDeltas();
            filterDeltaOfSplit = readFirstOfFourDeltas();
        }
        partitions = 1 << bits.number(2);
        readQuantizers();
        // Whether to keep the probabilities for the next frame of a video.
        bits.flag();
        byte[] updates = Vp8Tables.tokenUpdateProbabilities();
        for (int i = 0; i < updates.length; i++) {
            if (bits.read(updates[i])) {
                tokenProbabilities[i] = (byte) bits.number(8);
            }
        }
        maySkip = bits.flag();
        skipProbability = maySkip ? bits.number(8) : 0;
    }

    /** Reads the next macroblock's segment. */
    int readSegment() {
        if (!hasSegmentMap) {
            return 0;
        }
        int high = bits.bit(segmentProbabilities[0]);
        return 2 * high + bits.bit(segmentProbabilities[1 + high]);
    }

    /** Reads whether the next macroblock has no coefficients. */
    boolean readSkip() {
        return maySkip && bits.read(skipProbability);
    }

    Steps steps(int segment) {
        return steps[segment];
    }

    int filterLevel(int segment, boolean isSplit) {
        int level = segmentFilterLevels[segment] + (segmentsAreAbsolute ? 0 : filterLevel);
        return filterLevel == 0 ? 0 : Plane.clamp(level + filterDelta + (isSplit ? filterDeltaOfSplit : 0), 0, 63);
    }

    private void readSegments() {
        hasSegmentMap = bits.flag();
        if (bits.flag()) {
            segmentsAreAbsolute = bits.flag();
            Arrays.setAll(segmentQuantizers, segment -> bits.optionalSigned(7));
            Arrays.setAll(segmentFilterLevels, segment -> bits.optionalSigned(6));
        }
        if (hasSegmentMap) {
            Arrays.setAll(segmentProbabilities, branch -> bits.flag() ? bits.number(8) : 255);
        }
    }

    /** The other three are for the frames of a video that depend on earlier ones. */
    private int readFirstOfFourDeltas() {
        int[] deltas = new int[4];
        Arrays.setAll(deltas, index -> bits.optionalSigned(6));
        return deltas[0];
    }

    private void readQuantizers() {
        int base = bits.number(7);
        int lumaDc = bits.optionalSigned(4);
        int averagesDc = bits.optionalSigned(4);
        int averagesAc = bits.optionalSigned(4);
        int chromaDc = bits.optionalSigned(4);
        int chromaAc = bits.optionalSigned(4);
        for (int segment = 0; segment < SEGMENTS; segment++) {
            int quantizer = segmentQuantizers[segment] + (segmentsAreAbsolute ? 0 : base);
            steps[segment] = new Steps(
                    new Step(Vp8Tables.dcStep(quantizer + lumaDc), Vp8Tables.acStep(quantizer)),
                    new Step(
                            2 * Vp8Tables.dcStep(quantizer + averagesDc),
                            Math.max(8, Vp8Tables.acStep(quantizer + averagesAc) * 155 / 100)),
                    new Step(
                            Math.min(132, Vp8Tables.dcStep(quantizer + chromaDc)),
                            Vp8Tables.acStep(quantizer + chromaAc)));
        }
    }

    /** What a block's first coefficient is multiplied by, and what the others are. */
    record Step(int dc, int ac) {}

    /** {@code averages} is for the block that holds the first coefficients of a macroblock's 16 luma blocks. */
    record Steps(Step luma, Step averages, Step chroma) {}
}
