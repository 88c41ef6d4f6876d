package dev.copra.tiled.internal.zstd;

import java.util.Arrays;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/** Reads the first half of each compressed block in a frame: the bytes that are not copies of earlier ones. */
final class Literals {
    private static final int RAW = 0;
    private static final int REPEATED_BYTE = 1;
    private static final int NEW_CODE = 2;

    private @Nullable HuffmanTable code;

    Input read(Input block) throws DataFormatException {
        int type = block.bitsAt(0, 2);
        int format = block.bitsAt(2, 2);
        if (type != RAW && type != REPEATED_BYTE) {
            return readCoded(block, type == NEW_CODE, format);
        }
        int size = format % 2 == 0 ? block.number(1) >> 3 : block.number(format == 1 ? 2 : 3) >> 4;
        if (type == RAW) {
            return block.take(size);
        }
        byte[] literals = allocate(size);
        Arrays.fill(literals, (byte) block.number(1));
        return new Input(literals, 0, size);
    }

    private Input readCoded(Input block, boolean newCode, int format) throws DataFormatException {
        int width = format < 2 ? 10 : 6 + 4 * format;
        byte[] literals = allocate(block.bitsAt(4, width));
        int codedSize = block.bitsAt(4 + width, width);
        block.skip((4 + 2 * width) / 8);
        Input coded = block.take(codedSize);
        if (newCode) {
            code = new HuffmanTable(coded);
        } else if (code == null) {
            throw new DataFormatException("a block reuses a prefix code before there is one");
        }
        int from = 0;
        if (format != 0) {
            int quarter = (literals.length + 3) / 4;
            Input.require(3 * quarter <= literals.length, "a block has too few literals for four streams");
            for (Input sizes = coded.take(6); sizes.remaining() > 0; from += quarter) {
                code.decode(coded.take(sizes.number(2)), literals, from, from + quarter);
            }
        }
        code.decode(coded, literals, from, literals.length);
        return new Input(literals, 0, literals.length);
    }

    private static byte[] allocate(int size) throws DataFormatException {
        Input.require(size <= Zstd.MAX_BLOCK_SIZE, "a block is too large");
        return new byte[size];
    }
}
