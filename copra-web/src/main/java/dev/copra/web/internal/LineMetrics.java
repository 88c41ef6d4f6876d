package dev.copra.web.internal;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * A font's vertical measures, in ems. They are read from its file because a canvas reports no line gap, and takes the other
 * two from different tables on different systems.
 */
record LineMetrics(float ascent, float descent, float lineGap) {
    private static final int HEAD = 0x68656164;
    private static final int HHEA = 0x68686561;
    private static final int DIRECTORY_START = 12;
    private static final int DIRECTORY_ENTRY_BYTES = 16;

    static LineMetrics of(byte[] trueType) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(trueType);
        try {
            float unitsPerEm = file.getChar(table(file, HEAD) + 18);
            int hhea = table(file, HHEA);
            if (unitsPerEm == 0 || file.getShort(hhea + 4) < 0) {
                throw damaged();
            }
            return new LineMetrics(
                    file.getShort(hhea + 4) / unitsPerEm,
                    Math.abs(file.getShort(hhea + 6) / unitsPerEm),
                    Math.max(0, file.getShort(hhea + 8) / unitsPerEm));
        } catch (IndexOutOfBoundsException cutShort) {
            throw damaged();
        }
    }

    static IOException damaged() {
        return new IOException("it is damaged or in another format. Use a whole TrueType (.ttf) file.");
    }

    private static int table(ByteBuffer file, int tag) throws IOException {
        int tables = file.getChar(4);
        for (int i = 0; i < tables; i++) {
            int entry = DIRECTORY_START + i * DIRECTORY_ENTRY_BYTES;
            if (file.getInt(entry) == tag) {
                return file.getInt(entry + 8);
            }
        }
        throw damaged();
    }
}
