package dev.copra.particles.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.Packing;
import dev.copra.graphics.internal.QuadBlock;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;

/** Writes a swarm into its quads, one to a seat. These are the hottest loops of a particle effect. */
public final class SwarmQuads {
    private static final int EVEN_CHANNELS = 0x00FF00FF;

    private final Swarm swarm;
    private final QuadBlock block;

    /** The quad of an upright particle whose size is 1. */
    private final Matrix unit = new Matrix();

    private final Matrix turn = new Matrix();
    private int writtenSeats;

    public SwarmQuads(Swarm swarm, QuadBlock block, SpriteFrame frame, float aspect) {
        this.swarm = swarm;
        this.block = block;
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
        for (int run = 0, from = 0; from < seats; run++) {
            int until = Math.min(seats, block.endOfRun(run));
            int offset = block.slotOf(from) - from;
            if (swarm.turned) {
                placeTurned(from, until, offset);
            } else {
                placeUpright(from, until, offset);
            }
            tint(from, until, offset);
            block.markWritten(from, until);
            from = until;
        }
    }

    private void placeUpright(int from, int until, int offset) {
        int[] centers = block.store().centers().words();
        int[] edges = block.store().edges().words();
        float[] xs = swarm.motion.xs;
        float[] ys = swarm.motion.ys;
        float[] progress = swarm.progress;
        float[] startSizes = swarm.startSizes;
        float[] sizeChanges = swarm.sizeChanges;
        Matrix quad = unit;
        for (int seat = from; seat < until; seat++) {
            float size = startSizes[seat] + sizeChanges[seat] * progress[seat];
            place(centers, edges, seat + offset, xs[seat], ys[seat], size, quad);
        }
    }

    private void placeTurned(int from, int until, int offset) {
        int[] centers = block.store().centers().words();
        int[] edges = block.store().edges().words();
        Matrix quad = turn;
        for (int seat = from; seat < until; seat++) {
            float share = swarm.progress[seat];
            Degrees.rotation(swarm.startRotations[seat] + swarm.rotationChanges[seat] * share, quad);
            float sine = quad.c;
            float cosine = quad.d;
            quad.set(
                    cosine * unit.a + sine * unit.b,
                    cosine * unit.b - sine * unit.a,
                    cosine * unit.c + sine * unit.d,
                    cosine * unit.d - sine * unit.c,
                    cosine * unit.tx + sine * unit.ty,
                    cosine * unit.ty - sine * unit.tx);
            float size = swarm.startSizes[seat] + swarm.sizeChanges[seat] * share;
            place(centers, edges, seat + offset, swarm.motion.xs[seat], swarm.motion.ys[seat], size, quad);
        }
    }

    private static void place(int[] centers, int[] edges, int slot, float x, float y, float size, Matrix quad) {
        centers[2 * slot] = Float.floatToRawIntBits(x + size * quad.tx);
        centers[2 * slot + 1] = Float.floatToRawIntBits(y + size * quad.ty);
        edges[4 * slot] = Float.floatToRawIntBits(size * quad.a);
        edges[4 * slot + 1] = Float.floatToRawIntBits(size * quad.b);
        edges[4 * slot + 2] = Float.floatToRawIntBits(size * quad.c);
        edges[4 * slot + 3] = Float.floatToRawIntBits(size * quad.d);
    }

    private void tint(int from, int until, int offset) {
        int[] looks = block.store().looks().words();
        float[] progress = swarm.progress;
        int[] starts = swarm.startColors;
        int[] ends = swarm.endColors;
        for (int seat = from; seat < until; seat++) {
            // Two channels at a time, each with eight spare bits above it.
            int share = (int) (progress[seat] * 256);
            int start = starts[seat];
            int end = ends[seat];
            int even = (start & EVEN_CHANNELS) * (256 - share) + (end & EVEN_CHANNELS) * share;
            int odd = (start >>> 8 & EVEN_CHANNELS) * (256 - share) + (end >>> 8 & EVEN_CHANNELS) * share;
            looks[4 * (seat + offset)] = (even >>> 8 & EVEN_CHANNELS) | (odd & ~EVEN_CHANNELS);
        }
    }
}
