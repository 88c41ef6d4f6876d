package dev.copra.desktop.internal.webp;

import java.io.IOException;
import java.util.Arrays;

/** A canonical Huffman code. Short codes are looked up, and long ones are followed bit by bit. */
final class PrefixCode {
    private static final int LONGEST = 15;
    private static final int MOST_TABLE_BITS = 8;
    private static final int[] ORDER_OF_LENGTHS = {17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

    private final int[] countOfLength = new int[LONGEST + 1];
    /** In the order of their codes. */
    private final int[] symbols;
    /** For each run of bits, the symbol times 16 plus the length of its code, or 0 if the code is longer. */
    private final int[] table;

    private PrefixCode(int[] lengths, BitReader bits) throws IOException {
        int longest = 0;
        for (int length : lengths) {
            countOfLength[length]++;
            longest = Math.max(longest, length);
        }
        symbols = new int[lengths.length - countOfLength[0]];
        table = new int[1 << Math.min(longest, MOST_TABLE_BITS)];
        int code = 0;
        int count = 0;
        for (int length = 1; length <= longest; length++) {
            code <<= 1;
            for (int symbol = 0; countOfLength[length] > 0 && symbol < lengths.length; symbol++) {
                if (lengths[symbol] == length) {
                    symbols[count++] = symbol;
                    enter(symbol, code++, length);
                }
            }
        }
        if (count != 1 && code != 1 << longest) {
            throw bits.damaged("a Huffman code has gaps or overlaps");
        }
    }

    /** Reads the description of a code for so many symbols. */
    static PrefixCode read(BitReader bits, int alphabet) throws IOException {
        if (bits.read(1) == 0) {
            return new PrefixCode(readLengths(bits, alphabet), bits);
        }
        int[] lengths = new int[Math.max(alphabet, 256)];
        boolean hasTwo = bits.read(1) == 1;
        lengths[bits.read(bits.read(1) == 1 ? 8 : 1)] = 1;
        if (hasTwo) {
            lengths[bits.read(8)] = 1;
        }
        return new PrefixCode(Arrays.copyOf(lengths, alphabet), bits);
    }

    int next(BitReader bits) throws IOException {
        if (symbols.length == 1) {
            return symbols[0];
        }
        int ahead = bits.peek();
        int entry = table[ahead & table.length - 1];
        if (entry != 0) {
            bits.skip(entry & 15);
            return entry >> 4;
        }
        int rank = 0;
        int shorter = 0;
        for (int length = 1; ; length++, ahead >>>= 1) {
            rank = rank << 1 | ahead & 1;
            if (rank < countOfLength[length]) {
                bits.skip(length);
                return symbols[shorter + rank];
            }
            rank -= countOfLength[length];
            shorter += countOfLength[length];
        }
    }

    private void enter(int symbol, int code, int length) {
        if (length <= MOST_TABLE_BITS) {
            for (int run = Integer.reverse(code) >>> Integer.SIZE - length; run < table.length; run += 1 << length) {
                table[run] = symbol << 4 | length;
            }
        }
    }

    private static int[] readLengths(BitReader bits, int alphabet) throws IOException {
        int[] lengthsOfLengths = new int[ORDER_OF_LENGTHS.length];
        for (int i = 0, count = 4 + bits.read(4); i < count; i++) {
            lengthsOfLengths[ORDER_OF_LENGTHS[i]] = bits.read(3);
        }
        PrefixCode lengthCode = new PrefixCode(lengthsOfLengths, bits);
        int tokens = bits.read(1) == 1 ? 2 + bits.read(2 + 2 * bits.read(3)) : alphabet;
        int[] lengths = new int[alphabet];
        int previous = 8;
        for (int symbol = 0; symbol < alphabet && tokens > 0; tokens--) {
            int token = lengthCode.next(bits);
            if (token <= LONGEST) {
                lengths[symbol++] = token;
                previous = token == 0 ? previous : token;
                continue;
            }
            int repeats = token == 18 ? 11 + bits.read(7) : 3 + bits.read(token - 14);
            if (repeats > alphabet - symbol) {
                throw bits.damaged("a Huffman code has too many symbols");
            }
            Arrays.fill(lengths, symbol, symbol + repeats, token == 16 ? previous : 0);
            symbol += repeats;
        }
        return lengths;
    }
}
