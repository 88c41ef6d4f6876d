package dev.copra.particles.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.Packing;
import dev.copra.graphics.internal.QuadBlock;
import dev.copra.graphics.internal.QuadStore;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;

/**
 * Writes a swarm into its quads, one to a seat. These are the hottest loops of an effect. Each does little, over a stretch of
 * seats that stays in the cache, because that is what the JIT unrolls and turns into vector instructions.
 */
public final class SwarmQuads {
    private static final int STRETCH = 1024;
    private static final int EVEN_CHANNELS = 0x00FF00FF;

    private final Swarm swarm;
    private final QuadBlock block;
    private final boolean packed;

    /** The quad of an upright particle whose size is 1. */
    private final Matrix unit = new Matrix();

    private final Matrix turn = new Matrix();

    /** For each seat, first how far through its life it is, from 0 to 255, and then its colour. */
    private final int[] tints;

    private int writtenSeats;

    public SwarmQuads(Swarm swarm, QuadBlock block, SpriteFrame frame, float aspect) {
        this.swarm = swarm;
        this.block = block;
        packed = Packing.isPacked(frame);
        tints = new int[swarm.progress.length];
        unit.d = aspect;
        Packing.undo(frame, unit);
    }

    public QuadBlock block() {
        return block;
    }

    public void write() {
        // Seats that have fallen out of use are written once more, to blank them.
        int seats = Math.max(swarm.usedSeats(), writtenSeats);
        writtenSeats = swarm.usedSeats();
        for (int run = 0, from = 0; from < seats; ) {
            int until = Math.min(Math.min(seats, from + STRETCH), block.endOfRun(run));
            int offset = block.slotOf(from) - from;
            if (swarm.turned || packed) {
                placeTurned(from, until, offset);
            } else {
                sizeUpright(from, until, 4 * offset);
                placeUpright(from, until, 2 * offset);
            }
            mixColors(from, until);
            writeColors(from, until, 4 * offset);
            block.markWritten(from, until);
            run += until == block.endOfRun(run) ? 1 : 0;
            from = until;
        }
    }

    /** The other two numbers of each quad's edges are still the zeros that the block began with. */
    private void sizeUpright(int from, int until, int firstWord) {
        int[] edges = block.store().edges().words();
        float[] progress = swarm.progress;
        float[] startSizes = swarm.startSizes;
        float[] sizeChanges = swarm.sizeChanges;
        float aspect = unit.d;
        for (int seat = from; seat < until; seat++) {
            float share = progress[seat];
            float size = startSizes[seat] + sizeChanges[seat] * share;
            edges[4 * seat + firstWord] = Float.floatToRawIntBits(size);
            edges[4 * seat + firstWord + 3] = Float.floatToRawIntBits(size * aspect);
            tints[seat] = inEightBits(share);
        }
    }

    private void placeUpright(int from, int until, int firstWord) {
        int[] centers = block.store().centers().words();
        float[] xs = swarm.motion.xs;
        float[] ys = swarm.motion.ys;
        for (int seat = from; seat < until; seat++) {
            centers[2 * seat + firstWord] = Float.floatToRawIntBits(xs[seat]);
            centers[2 * seat + firstWord + 1] = Float.floatToRawIntBits(ys[seat]);
        }
    }

    private void placeTurned(int from, int until, int offset) {
        QuadStore quads = block.store();
        for (int seat = from; seat < until; seat++) {
            float share = swarm.progress[seat];
            float size = swarm.startSizes[seat] + swarm.sizeChanges[seat] * share;
            Degrees.rotation(swarm.startRotations[seat] + swarm.rotationChanges[seat] * share, turn);
            float sine = size * turn.c;
            float cosine = size * turn.d;
            quads.setCenter(
                    seat + offset,
                    swarm.motion.xs[seat] + cosine * unit.tx + sine * unit.ty,
                    swarm.motion.ys[seat] + cosine * unit.ty - sine * unit.tx);
            quads.setEdges(
                    seat + offset,
                    cosine * unit.a + sine * unit.b,
                    cosine * unit.b - sine * unit.a,
                    cosine * unit.c + sine * unit.d,
                    cosine * unit.d - sine * unit.c);
            tints[seat] = inEightBits(share);
        }
    }

    /** Reads the top of the mantissa of a number from 1 to 2, which is much cheaper than a cast. */
    private static int inEightBits(float share) {
        return Float.floatToRawIntBits(1 + share * 0.9999f) >> 15 & 255;
    }

    /** Two channels at a time, each with eight spare bits above it. */
    private void mixColors(int from, int until) {
        int[] mixed = tints;
        int[] starts = swarm.startColors;
        int[] ends = swarm.endColors;
        for (int seat = from; seat < until; seat++) {
            int share = mixed[seat];
            int start = starts[seat];
            int end = ends[seat];
            int even = (start & EVEN_CHANNELS) * (256 - share) + (end & EVEN_CHANNELS) * share;
            int odd = (start >>> 8 & EVEN_CHANNELS) * (256 - share) + (end >>> 8 & EVEN_CHANNELS) * share;
            mixed[seat] = (even >>> 8 & EVEN_CHANNELS) | (odd & ~EVEN_CHANNELS);
        }
    }

    private void writeColors(int from, int until, int firstWord) {
        int[] looks = block.store().looks().words();
        int[] mixed = tints;
        for (int seat = from; seat < until; seat++) {
            looks[4 * seat + firstWord] = mixed[seat];
        }
    }
}
