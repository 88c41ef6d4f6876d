package dev.copra.tiled.internal.zstd;

import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/** Carries out the second half of each compressed block in a frame: take some literals, then copy earlier output. */
final class Sequences {
    // The format's tables: the extra bits after each length code from the first that has any, and the default shares.
    private static final int[] LITERAL_BITS = {1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    private static final int[] MATCH_BITS = {1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    private static final int[] LITERAL_SHARES = {
        4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 2, 1, 1, 1, 1, 1, -1, -1, -1, -1
    };
    private static final int[] MATCH_SHARES = {
        1, 4, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1
    };
    private static final int[] OFFSET_SHARES = {
        1, 1, 1, 1, 1, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1
    };
    private static final int SHORTEST_MATCH = 3;

    private final Field literalLengths = new Field(new FseTable(6, LITERAL_SHARES), 9, 36);
    private final Field matchLengths = new Field(new FseTable(6, MATCH_SHARES), 9, 53);
    private final Field offsets = new Field(new FseTable(5, OFFSET_SHARES), 8, 31);
    private final int[] recentOffsets = {1, 4, 8};

    void run(Input block, Input literals, Output out) throws DataFormatException {
        int count = readCount(block);
        if (count > 0) {
            int modes = block.number(1);
            FseTable literalCode = literalLengths.readTable(block, modes >> 6);
            FseTable offsetCode = offsets.readTable(block, modes >> 4 & 3);
            FseTable matchCode = matchLengths.readTable(block, modes >> 2 & 3);
            BackwardBits bits = new BackwardBits(block);
            int literalState = literalCode.firstState(bits);
            int offsetState = offsetCode.firstState(bits);
            int matchState = matchCode.firstState(bits);
            while (count-- > 0) {
                int offsetBits = offsetCode.symbol(offsetState);
                int offset = (1 << offsetBits) + bits.read(offsetBits);
                int match = SHORTEST_MATCH + readLength(matchCode.symbol(matchState), 32, MATCH_BITS, bits);
                int literal = readLength(literalCode.symbol(literalState), 16, LITERAL_BITS, bits);
                out.append(literals, literal);
                out.repeat(resolve(offset, literal), match);
                if (count > 0) {
                    literalState = literalCode.nextState(literalState, bits);
                    matchState = matchCode.nextState(matchState, bits);
                    offsetState = offsetCode.nextState(offsetState, bits);
                }
            }
            bits.requireUsedUp();
        }
        out.append(literals, literals.remaining());
    }

    private static int readCount(Input block) throws DataFormatException {
        int first = block.number(1);
        if (first < 128) {
            return first;
        }
        return first < 255 ? (first - 128 << 8) + block.number(1) : 0x7F00 + block.number(2);
    }

    /** The first codes are lengths as they stand. Each later one begins where the range of the one before ends. */
    private static int readLength(int code, int plainCodes, int[] extraBits, BackwardBits bits) {
        if (code < plainCodes) {
            return code;
        }
        int length = plainCodes;
        for (int i = 0; i < code - plainCodes; i++) {
            length += 1 << extraBits[i];
        }
        return length + bits.read(extraBits[code - plainCodes]);
    }

    /** Values up to 3 name a recent offset. After no literals the latest would be pointless, so they all shift by one. */
    private int resolve(int value, int literalCount) {
        int rank = value > 3 ? 3 : value - (literalCount == 0 ? 0 : 1);
        int offset = value - 3;
        if (value <= 3) {
            offset = rank < 3 ? recentOffsets[rank] : recentOffsets[0] - 1;
        }
        System.arraycopy(recentOffsets, 0, recentOffsets, 1, Math.min(rank, 2));
        recentOffsets[0] = offset;
        return offset;
    }

    /** One of the three numbers in a sequence, with the code that it last used. */
    private static final class Field {
        private final FseTable standard;
        private final int maxAccuracy;
        private final int symbolCount;
        private @Nullable FseTable latest;

        Field(FseTable standard, int maxAccuracy, int symbolCount) {
            this.standard = standard;
            this.maxAccuracy = maxAccuracy;
            this.symbolCount = symbolCount;
        }

        FseTable readTable(Input block, int mode) throws DataFormatException {
            if (mode == 0) {
                latest = standard;
            } else if (mode == 1) {
                int symbol = block.number(1);
                Input.require(symbol < symbolCount, "a block uses an unknown code");
                latest = FseTable.constant(symbol);
            } else if (mode == 2) {
                latest = FseTable.read(block, maxAccuracy, symbolCount);
            } else if (latest == null) {
                throw new DataFormatException("a block reuses a code table before there is one");
            }
            return latest;
        }
    }
}
