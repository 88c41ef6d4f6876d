package dev.copra.tiled.internal.zstd;

import java.util.Arrays;
import java.util.zip.DataFormatException;

/** The prefix code of a block's literals, as a table from the next bits of a stream to a byte. */
final class HuffmanTable {
    private static final int MAX_BITS = 11;
    private static final int SYMBOLS = 256;
    private static final String BROKEN = "a prefix code is not valid";

    private final int longestCode;
    private final byte[] symbols;
    private final byte[] lengths;

    HuffmanTable(Input in) throws DataFormatException {
        int[] weights = new int[SYMBOLS];
        int header = in.number(1);
        int count = header < 128 ? readCoded(in.take(header), weights) : readPlain(in, header - 127, weights);

        // The last symbol's weight is not stored: it is whatever brings the total to a power of two.
        int total = 0;
        for (int symbol = 0; symbol < count; symbol++) {
            total += 1 << weights[symbol] >> 1;
        }
        longestCode = Input.highestBit(total) + 1;
        int rest = (1 << longestCode) - total;
        Input.require(total > 0 && longestCode <= MAX_BITS && Integer.bitCount(rest) == 1, BROKEN);
        weights[count] = Input.highestBit(rest) + 1;

        symbols = new byte[1 << longestCode];
        lengths = new byte[1 << longestCode];
        int from = 0;
        for (int weight = 1; weight <= longestCode; weight++) {
            for (int symbol = 0; symbol <= count; symbol++) {
                if (weights[symbol] == weight) {
                    int until = from + (1 << weight - 1);
                    Arrays.fill(symbols, from, until, (byte) symbol);
                    Arrays.fill(lengths, from, until, (byte) (longestCode + 1 - weight));
                    from = until;
                }
            }
        }
    }

    /** Decodes a whole stream, which must hold exactly the bytes asked for. */
    void decode(Input stream, byte[] out, int from, int until) throws DataFormatException {
        BackwardBits bits = new BackwardBits(stream);
        for (int i = from; i < until; i++) {
            int code = bits.peek(longestCode);
            out[i] = symbols[code];
            bits.skip(lengths[code]);
        }
        bits.requireUsedUp();
    }

    private static int readPlain(Input in, int count, int[] weights) throws DataFormatException {
        int from = in.skip((count + 1) / 2);
        for (int i = 0; i < count; i++) {
            weights[i] = in.bytes[from + i / 2] >> (i % 2 == 0 ? 4 : 0) & 0xF;
        }
        return count;
    }

    /** Two states take turns. When the stream runs out, the one that was waiting gives the last weight. */
    private static int readCoded(Input in, int[] weights) throws DataFormatException {
        FseTable code = FseTable.read(in, 6, MAX_BITS + 1);
        BackwardBits bits = new BackwardBits(in);
        int[] states = {code.firstState(bits), code.firstState(bits)};
        int count = 0;
        do {
            Input.require(count < SYMBOLS - 2, BROKEN);
            int turn = count % 2;
            weights[count++] = code.symbol(states[turn]);
            states[turn] = code.nextState(states[turn], bits);
        } while (!bits.isOverrun());
        weights[count] = code.symbol(states[count % 2]);
        return count + 1;
    }
}
