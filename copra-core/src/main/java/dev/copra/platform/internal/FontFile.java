package dev.copra.platform.internal;

import dev.copra.platform.internal.FontEngine.LineMetrics;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * What every platform reads from a TrueType or OpenType file itself, because their own text engines do not tell it or
 * do not agree: the height of a line, and which characters there are.
 */
public final class FontFile {
    private static final int ABSENT = -1;
    private static final int DIRECTORY_START = 12;
    private static final int DIRECTORY_ENTRY_BYTES = 16;
    private static final int SEGMENTS = 4;
    private static final int TRIMMED = 6;
    private static final int GROUPS = 12;
    private static final int MAX_FACES = 256;

    private final ByteBuffer file;
    private final int directory;
    private final LineMetrics metrics;
    private final int style;
    private final int characterMap;

    private FontFile(ByteBuffer file, int face) throws IOException {
        this.file = file;
        directory = hasTag(file, 0, "ttcf") ? file.getInt(DIRECTORY_START + 4 * face) : 0;
        int head = table("head");
        int hhea = table("hhea");
        if (head == ABSENT || hhea == ABSENT || file.getChar(head + 18) == 0 || file.getShort(hhea + 4) < 0) {
            throw damaged();
        }
        float unitsPerEm = file.getChar(head + 18);
        style = file.getChar(head + 44);
        // Some fonts leave the first set of measures empty.
        int measures = file.getInt(hhea + 4) == 0 && table("OS/2") != ABSENT ? table("OS/2") + 68 : hhea + 4;
        metrics = new LineMetrics(
                Math.abs(file.getShort(measures) / unitsPerEm),
                Math.abs(file.getShort(measures + 2) / unitsPerEm),
                Math.max(0, file.getShort(measures + 4) / unitsPerEm));
        characterMap = findCharacterMap();
    }

    /** Reads a font, or the first of a collection. The bytes are kept, not copied. */
    public static FontFile of(byte[] file) throws IOException {
        return of(ByteBuffer.wrap(file), 0);
    }

    /** Reads one font of a collection, from a buffer in big-endian order. */
    public static FontFile of(ByteBuffer file, int face) throws IOException {
        if (file.limit() == 0) {
            throw new IOException("it is empty. Use a TrueType (.ttf) or OpenType (.otf) file.");
        }
        try {
            return new FontFile(file, face);
        } catch (IndexOutOfBoundsException cutShort) {
            throw damaged();
        }
    }

    /** Returns how many fonts a file claims to hold. */
    public static int faceCount(ByteBuffer file) {
        return file.limit() > DIRECTORY_START && hasTag(file, 0, "ttcf") ? Math.min(file.getChar(10), MAX_FACES) : 1;
    }

    public static IOException damaged() {
        return new IOException(
                "it is damaged or in another format. Use a whole TrueType (.ttf) or OpenType (.otf) file.");
    }

    public LineMetrics metrics() {
        return metrics;
    }

    public boolean isBold() {
        return (style & 1) != 0;
    }

    public boolean isItalic() {
        return (style & 2) != 0;
    }

    public boolean hasTable(String tag) {
        return table(tag) != ABSENT;
    }

    /** Returns where in the file a table starts, or -1. */
    public int table(String tag) {
        int tables = file.getChar(directory + 4);
        for (int i = 0; i < tables; i++) {
            int entry = directory + DIRECTORY_START + i * DIRECTORY_ENTRY_BYTES;
            if (entry <= file.limit() - DIRECTORY_ENTRY_BYTES && hasTag(file, entry, tag)) {
                return file.getInt(entry + 8);
            }
        }
        return ABSENT;
    }

    /** Tells whether the font has a glyph for a character. One whose map is of a rare form is taken to have them all. */
    public boolean has(int codePoint) {
        try {
            return characterMap == ABSENT
                    || switch (file.getChar(characterMap)) {
                        case GROUPS -> inGroups(codePoint);
                        case SEGMENTS -> inSegments(codePoint);
                        default -> inTrimmedTable(codePoint);
                    };
        } catch (IndexOutOfBoundsException cutShort) {
            return false;
        }
    }

    /** Tells whether {@link #has} knows the answer. */
    public boolean hasUnicodeMap() {
        return characterMap != ABSENT;
    }

    private int findCharacterMap() {
        int cmap = table("cmap");
        int best = ABSENT;
        for (int i = 0; cmap != ABSENT && i < file.getChar(cmap + 2); i++) {
            int record = cmap + 4 + 8 * i;
            int platform = file.getChar(record);
            int encoding = file.getChar(record + 2);
            int map = cmap + file.getInt(record + 4);
            if (platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10))) {
                int format = file.getChar(map);
                best = format == GROUPS || (best == ABSENT && (format == SEGMENTS || format == TRIMMED)) ? map : best;
            }
        }
        return best;
    }

    private boolean inGroups(int codePoint) {
        int low = 0;
        int high = Math.min(file.getInt(characterMap + 12), file.limit() / 12) - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int group = characterMap + 16 + 12 * middle;
            if (codePoint < file.getInt(group)) {
                high = middle - 1;
            } else if (codePoint > file.getInt(group + 4)) {
                low = middle + 1;
            } else {
                return file.getInt(group + 8) + codePoint - file.getInt(group) != 0;
            }
        }
        return false;
    }

    private boolean inSegments(int codePoint) {
        int arrayBytes = file.getChar(characterMap + 6);
        int ends = characterMap + 14;
        int low = 0;
        int high = arrayBytes / 2;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (file.getChar(ends + 2 * middle) < codePoint) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        int start = ends + arrayBytes + 2 + 2 * low;
        if (low == arrayBytes / 2 || codePoint < file.getChar(start)) {
            return false;
        }
        int rangeOffset = start + 2 * arrayBytes;
        if (file.getChar(rangeOffset) == 0) {
            return (char) (codePoint + file.getChar(start + arrayBytes)) != 0;
        }
        return file.getChar(rangeOffset + file.getChar(rangeOffset) + 2 * (codePoint - file.getChar(start))) != 0;
    }

    private boolean inTrimmedTable(int codePoint) {
        int index = codePoint - file.getChar(characterMap + 6);
        return index >= 0 && index < file.getChar(characterMap + 8) && file.getChar(characterMap + 10 + 2 * index) != 0;
    }

    private static boolean hasTag(ByteBuffer file, int at, String tag) {
        for (int i = 0; i < tag.length(); i++) {
            if (file.get(at + i) != tag.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
