package dev.copra.assets.internal.formats;

import dev.copra.assets.AssetException;
import dev.copra.assets.DataValue;
import dev.copra.assets.DataValue.Kind;
import dev.copra.math.internal.Limit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads Apple's binary property list, {@code bplist00}: a table of objects that refer to each other by number. */
public final class BinaryPlistParser {
    private static final String MAGIC = "bplist";
    private static final int HEADER_BYTES = 8;
    private static final int TRAILER_BYTES = 32;

    /** About the least that a value takes in XML, besides its content. */
    private static final int WRITTEN_BYTES = 16;

    private final Document document;
    private final byte[] file;
    private final int offsetSize;
    private final int referenceSize;
    private final int table;
    private final @Nullable Value[] objects;

    /** Objects can be shared, so a small file can describe a tree that would take years to walk. */
    private final long[] writtenSizes;

    private final int[] heights;
    private int unreadBytes;
    private int at;

    private BinaryPlistParser(Document document, byte[] file) {
        this.document = document;
        this.file = file;
        int trailer = file.length - TRAILER_BYTES;
        if (trailer <= HEADER_BYTES) {
            throw damaged(file.length, "the file is cut short");
        }
        if (file[MAGIC.length()] != '0') {
            throw document.error(MAGIC.length(), "only bplist00 is read. Convert it with: plutil -convert xml1");
        }
        offsetSize = file[trailer + 6];
        referenceSize = file[trailer + 7];
        long count = unsigned(trailer + 8, 8);
        long tableStart = unsigned(trailer + 24, 8);
        boolean sized = offsetSize >= 1 && offsetSize <= 8 && referenceSize >= 1 && referenceSize <= 8;
        if (!sized || tableStart < HEADER_BYTES || count < 1 || count > (trailer - tableStart) / offsetSize) {
            throw damaged(trailer, "the table of objects is missing, so the file may be cut short");
        }
        table = (int) tableStart;
        unreadBytes = table;
        objects = new Value[(int) count];
        writtenSizes = new long[objects.length];
        heights = new int[objects.length];
    }

    public static boolean recognizes(byte[] file) {
        for (int i = 0; i < MAGIC.length(); i++) {
            if (i == file.length || file[i] != MAGIC.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    public static DataValue parse(Origin origin, byte[] file) {
        BinaryPlistParser parser = new BinaryPlistParser(new Document(origin), file);
        return parser.object(parser.reference(file.length - 16, 8), 1);
    }

    private int reference(int offset, int size) {
        long number = unsigned(offset, size);
        if (number < 0 || number >= objects.length) {
            throw damaged(offset, "it refers to an object that is not there");
        }
        return (int) number;
    }

    private Value object(int number, int depth) {
        int entry = table + number * offsetSize;
        document.checkDepth(entry, depth + heights[number]);
        Value value = objects[number];
        if (value == null) {
            long start = unsigned(entry, offsetSize);
            if (start < HEADER_BYTES || start >= table || writtenSizes[number] != 0) {
                throw damaged(entry, "an object lies outside the file or contains itself");
            }
            writtenSizes[number] = WRITTEN_BYTES;
            value = read(number, (int) start, depth);
            if (value.kind() != Kind.ARRAY && value.kind() != Kind.OBJECT) {
                writtenSizes[number] += at - start;
            }
            objects[number] = value;
        }
        return value;
    }

    private Value read(int number, int start, int depth) {
        int type = file[start] >> 4 & 0xf;
        int detail = file[start] & 0xf;
        at = start + 1;
        return switch (type) {
            case 0x0 ->
                new Value(document, start, detail == 8 || detail == 9 ? Kind.BOOLEAN : Kind.NULL, null, detail & 1);
            case 0x1 -> integer(start, 1 << detail);
            case 0x2 -> new Value(document, start, Kind.NUMBER, null, real(1 << detail));
            case 0x3 -> new Value(document, start, Kind.STRING, PlistDates.format(real(8)), 0);
            case 0x4 -> new Value(document, start, Kind.BYTES, bytes(count(detail)), 0);
            case 0x5, 0x6 -> new Value(document, start, Kind.STRING, string(count(detail), type == 0x5 ? 1 : 2), 0);
            case 0x8 -> integer(start, detail + 1);
            case 0xa, 0xc -> container(number, start, Kind.ARRAY, count(detail), depth);
            case 0xd -> container(number, start, Kind.OBJECT, count(detail), depth);
            default -> throw damaged(start, "an object is of an unknown type");
        };
    }

    private Value integer(int start, int size) {
        int low = Math.min(size, 8);
        long value = unsigned(take(size, 1) + size - low, low);
        return new Value(
                document, start, Kind.NUMBER, (int) value == value ? null : Long.toString(value), (double) value);
    }

    private double real(int size) {
        int start = take(size, 1);
        double value = switch (size) {
            case 4 -> Float.intBitsToFloat((int) unsigned(start, 4));
            case 8 -> Double.longBitsToDouble(unsigned(start, 8));
            default -> Double.NaN;
        };
        if (!Double.isFinite(value)) {
            throw damaged(start, "a real is not a number");
        }
        return value;
    }

    private byte[] bytes(long count) {
        int start = take(count, 1);
        return Arrays.copyOfRange(file, start, at);
    }

    private String string(long count, int charSize) {
        int start = take(count, charSize);
        char[] chars = new char[(int) count];
        for (int i = 0; i < chars.length; i++) {
            int last = start + (i + 1) * charSize - 1;
            chars[i] = (char) ((charSize == 2 ? file[last - 1] << 8 : 0) | file[last] & 0xff);
        }
        return new String(chars);
    }

    private Value container(int number, int start, Kind kind, long count, int depth) {
        int keys = kind == Kind.OBJECT ? take(count, referenceSize) : 0;
        int values = take(count, referenceSize);
        Value[] children = new Value[(int) count];
        for (int i = 0; i < children.length; i++) {
            int child = reference(values + i * referenceSize, referenceSize);
            children[i] = object(child, depth + 1);
            if (kind == Kind.OBJECT) {
                int key = reference(keys + i * referenceSize, referenceSize);
                children[i] = children[i].copy().named(object(key, depth + 1).asString());
                writtenSizes[number] += writtenSizes[key];
            }
            heights[number] = Math.max(heights[number], heights[child] + 1);
            writtenSizes[number] += writtenSizes[child];
            if (!Limit.TEXT.allows(writtenSizes[number])) {
                throw document.error(start, "with its shared values written out, it passes " + Limit.TEXT + ".");
            }
        }
        return new Value(document, start, kind, children, 0);
    }

    /** A count of 15 or more follows its marker as an integer. */
    private long count(int detail) {
        if (detail < 15) {
            return detail;
        }
        int size = 1 << (file[take(1, 1)] & 3);
        return unsigned(take(size, 1), size);
    }

    /** Steps over items and returns where they start. Objects do not overlap, so all of them fit in the file. */
    private int take(long count, int itemSize) {
        if (count < 0 || count > Math.min(table - at, unreadBytes) / itemSize) {
            throw damaged(at, "an object is larger than the room it has");
        }
        int start = at;
        at += (int) count * itemSize;
        unreadBytes -= at - start;
        return start;
    }

    private long unsigned(int offset, int size) {
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = value << 8 | file[offset + i] & 0xff;
        }
        return value;
    }

    private AssetException damaged(int offset, String fault) {
        return document.error(offset, fault + ". Export the file again.");
    }
}
