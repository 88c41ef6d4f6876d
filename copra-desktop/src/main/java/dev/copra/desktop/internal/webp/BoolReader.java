package dev.copra.desktop.internal.webp;

import java.io.IOException;

/** VP8's arithmetic decoder. A probability is that of a false, out of 256. */
final class BoolReader {
    private static final int EVEN = 128;

    private final Chunk chunk;
    private int next;
    private int value;
    private int range = 255;
    private int spareBits = -8;

    BoolReader(Chunk chunk) {
        this.chunk = chunk;
        next = chunk.start();
    }

    /** Only the low byte of the probability counts, so a signed byte will do. */
    boolean read(int probability) {
        if (spareBits < 0) {
            value = value << 8 | (next < chunk.end() ? chunk.file()[next] & 255 : 0);
            next++;
            spareBits += 8;
        }
        int split = 1 + ((range - 1) * (probability & 255) >> 8);
        boolean isSet = value >>> spareBits >= split;
        if (isSet) {
            range -= split;
            value -= split << spareBits;
        } else {
            range = split;
        }
        int shift = Integer.numberOfLeadingZeros(range) - 24;
        range <<= shift;
        spareBits -= shift;
        return isSet;
    }

    int bit(int probability) {
        return read(probability) ? 1 : 0;
    }

    boolean flag() {
        return read(EVEN);
    }

    int number(int bits) {
        int number = 0;
        for (int i = 0; i < bits; i++) {
            number = number << 1 | bit(EVEN);
        }
        return number;
    }

    /** Reads a flag, and if it is set, a magnitude and a sign. */
    int optionalSigned(int bits) {
        if (!flag()) {
            return 0;
        }
        int magnitude = number(bits);
        return flag() ? -magnitude : magnitude;
    }

    void checkNotOverrun(int row) throws IOException {
        if (next > chunk.end()) {
            throw Chunk.damaged(chunk.end(), "the compressed pixels end near row " + (row + 1));
        }
    }
}
