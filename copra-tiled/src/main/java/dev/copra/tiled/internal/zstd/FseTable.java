package dev.copra.tiled.internal.zstd;

import java.util.Arrays;
import java.util.zip.DataFormatException;

/** The states of a finite state entropy code. Each stands for a symbol, and says how to find the next state. */
final class FseTable {
    /** The share of a symbol that is rarer than one state in the table. It gets one state all the same. */
    private static final int RARE = -1;

    private final int accuracy;
    private final int[] symbols;
    private final int[] bitCounts;
    private final int[] baselines;

    /** Shares out {@code 1 << accuracy} states among the symbols. The shares must add up to that. */
    FseTable(int accuracy, int[] shares) {
        this.accuracy = accuracy;
        int size = 1 << accuracy;
        symbols = spread(size, shares);
        bitCounts = new int[size];
        baselines = new int[size];
        int[] seen = new int[shares.length];
        for (int state = 0; state < size; state++) {
            int symbol = symbols[state];
            int rank = Math.abs(shares[symbol]) + seen[symbol]++;
            bitCounts[state] = accuracy - Input.highestBit(rank);
            baselines[state] = (rank << bitCounts[state]) - size;
        }
    }

    /** Returns the code that gives one symbol for ever, and reads no bits. */
    static FseTable constant(int symbol) {
        int[] shares = new int[symbol + 1];
        shares[symbol] = 1;
        return new FseTable(0, shares);
    }

    static FseTable read(Input in, int maxAccuracy, int symbolCount) throws DataFormatException {
        int accuracy = in.bitsAt(0, 4) + 5;
        Input.require(accuracy <= maxAccuracy, "a code table is too large");
        int[] shares = new int[symbolCount];
        int bit = 4;
        int symbol = 0;
        for (int left = 1 << accuracy; left > 0; ) {
            Input.require(symbol < symbolCount, "a code table has too many symbols");
            // The value is at most left + 1. Where that leaves bit patterns spare, small values take one bit less.
            int width = Input.highestBit(left + 1) + 1;
            int spare = (1 << width) - 1 - (left + 1);
            int value = in.bitsAt(bit, width - 1);
            if (value < spare) {
                bit += width - 1;
            } else {
                value += in.bitsAt(bit + width - 1, 1) * ((1 << width - 1) - spare);
                bit += width;
            }
            int share = value - 1;
            shares[symbol++] = share;
            left -= Math.abs(share);
            for (int zeros = share == 0 ? 3 : 0; zeros == 3; bit += 2) {
                zeros = in.bitsAt(bit, 2);
                symbol += zeros;
            }
        }
        in.skip((bit + 7) / 8);
        return new FseTable(accuracy, Arrays.copyOf(shares, symbol));
    }

    int firstState(BackwardBits bits) {
        return bits.read(accuracy);
    }

    int nextState(int state, BackwardBits bits) {
        return baselines[state] + bits.read(bitCounts[state]);
    }

    int symbol(int state) {
        return symbols[state];
    }

    private static int[] spread(int size, int[] shares) {
        int[] symbols = new int[size];
        int firstRare = size;
        for (int symbol = 0; symbol < shares.length; symbol++) {
            if (shares[symbol] == RARE) {
                symbols[--firstRare] = symbol;
            }
        }
        int stride = (size >> 1) + (size >> 3) + 3;
        int state = 0;
        for (int symbol = 0; symbol < shares.length; symbol++) {
            for (int i = 0; i < shares[symbol]; i++) {
                symbols[state] = symbol;
                do {
                    state = state + stride & size - 1;
                } while (state >= firstRare);
            }
        }
        return symbols;
    }
}
