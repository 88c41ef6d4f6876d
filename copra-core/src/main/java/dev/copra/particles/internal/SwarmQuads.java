package dev.copra.particles.internal;

import dev.copra.graphics.internal.ParticleBlock;

/**
 * Writes a swarm into its quads, one to a seat. These are the hottest loops of an effect. They take a stretch of
 * seats at a time, which stays in the cache between them.
 */
public final class SwarmQuads {
    private static final int STRETCH = 1024;
    private static final int EVEN_CHANNELS = 0x00FF00FF;

    private final Swarm swarm;
    private final ParticleBlock block;
    private int writtenSeats;

    public SwarmQuads(Swarm swarm, ParticleBlock block) {
        this.swarm = swarm;
        this.block = block;
    }

    public ParticleBlock block() {
        return block;
    }

    public void write() {
        // Seats that have fallen out of use are written once more, to blank them.
        int seats = Math.max(swarm.usedSeats(), writtenSeats);
        writtenSeats = swarm.usedSeats();
        for (int run = 0, from = 0; from < seats; ) {
            int until = Math.min(Math.min(seats, from + STRETCH), block.endOfRun(run));
            int firstWord = 4 * (block.slotOf(from) - from);
            writeUpright(from, until, firstWord);
            if (swarm.turned) {
                addTurns(from, until, firstWord);
            }
            block.markWritten(from, until);
            run += until == block.endOfRun(run) ? 1 : 0;
            from = until;
        }
    }

    private void writeUpright(int from, int until, int firstWord) {
        int[] words = block.words();
        float[] xs = swarm.motion.xs;
        float[] ys = swarm.motion.ys;
        float[] progress = swarm.progress;
        float[] startSizes = swarm.startSizes;
        float[] sizeChanges = swarm.sizeChanges;
        int[] startColors = swarm.startColors;
        int[] endColors = swarm.endColors;
        float sizeFactor = block.sizeFactor();
        for (int seat = from; seat < until; seat++) {
            float share = progress[seat];
            int at = 4 * seat + firstWord;
            words[at] = Float.floatToRawIntBits(xs[seat]);
            words[at + 1] = Float.floatToRawIntBits(ys[seat]);
            words[at + 2] = ParticleBlock.size(sizeFactor * (startSizes[seat] + sizeChanges[seat] * share));
            words[at + 3] = mix(startColors[seat], endColors[seat], inEightBits(share));
        }
    }

    private void addTurns(int from, int until, int firstWord) {
        int[] words = block.words();
        for (int seat = from; seat < until; seat++) {
            float degrees = swarm.startRotations[seat] + swarm.rotationChanges[seat] * swarm.progress[seat];
            words[4 * seat + firstWord + 2] |= ParticleBlock.turn(degrees);
        }
    }

    /** Reads the top of the mantissa of a number from 1 to 2, which is much cheaper than a cast. */
    private static int inEightBits(float share) {
        return Float.floatToRawIntBits(1 + share * 0.9999f) >> 15 & 255;
    }

    /** Two channels at a time, each with eight spare bits above it. */
    private static int mix(int start, int end, int share) {
        int even = (start & EVEN_CHANNELS) * (256 - share) + (end & EVEN_CHANNELS) * share;
        int odd = (start >>> 8 & EVEN_CHANNELS) * (256 - share) + (end >>> 8 & EVEN_CHANNELS) * share;
        return (even >>> 8 & EVEN_CHANNELS) | (odd & ~EVEN_CHANNELS);
    }
}
