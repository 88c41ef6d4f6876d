package dev.copra.assets.internal.images;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The whole-number fields of a TIFF's first picture. */
final class TiffDirectory {
    private static final int ENTRY_BYTES = 12;

    final ImageBytes bytes;
    final long offset;
    private final Map<Integer, Long> entries = new HashMap<>();

    TiffDirectory(byte[] file) throws IOException {
        bytes = new ImageBytes("TIFF", file, file[0] == 'M');
        if (bytes.u16(2) != '*') {
            throw bytes.refused("is a BigTIFF", "Export it as PNG or as an ordinary TIFF.");
        }
        offset = bytes.u32(4);
        bytes.require(offset, 2, "the directory");
        int count = bytes.u16(offset);
        bytes.require(offset, 2 + (long) count * ENTRY_BYTES, "the directory");
        for (int i = 0; i < count; i++) {
            long entry = offset + 2 + (long) i * ENTRY_BYTES;
            entries.putIfAbsent(bytes.u16(entry), entry);
        }
    }

    boolean has(Field field) {
        return entries.containsKey(field.tag);
    }

    /** Returns a field's first value, held to what an int can carry. */
    int get(Field field, int otherwise) throws IOException {
        return has(field) ? (int) Math.min(Integer.MAX_VALUE, at(field, 0)) : otherwise;
    }

    long count(Field field) throws IOException {
        return bytes.u32(entryOf(field) + 4);
    }

    long at(Field field, int index) throws IOException {
        long entry = entryOf(field);
        int size = switch (bytes.u16(entry + 2)) {
            case 1, 6, 7 -> 1;
            case 3, 8 -> 2;
            case 4, 9 -> 4;
            default -> throw bytes.damaged(entry, "tag " + field.tag + " does not hold whole numbers");
        };
        long count = count(field);
        if (index >= count) {
            throw bytes.damaged(entry, "tag " + field.tag + " has " + count + " values, too few for the picture");
        }
        long values = count * size <= 4 ? entry + 8 : bytes.u32(entry + 8);
        return bytes.unsigned(values + (long) index * size, size);
    }

    private long entryOf(Field field) throws IOException {
        Long entry = entries.get(field.tag);
        if (entry == null) {
            throw bytes.damaged(offset, "its directory lacks tag " + field.tag + " (" + field + ")");
        }
        return entry;
    }

    enum Field {
        WIDTH(256),
        HEIGHT(257),
        BITS_PER_SAMPLE(258),
        COMPRESSION(259),
        PHOTOMETRIC(262),
        FILL_ORDER(266),
        STRIP_OFFSETS(273),
        ORIENTATION(274),
        SAMPLES_PER_PIXEL(277),
        ROWS_PER_STRIP(278),
        STRIP_BYTE_COUNTS(279),
        PLANAR_CONFIGURATION(284),
        PREDICTOR(317),
        COLOR_MAP(320),
        TILE_WIDTH(322),
        TILE_HEIGHT(323),
        TILE_OFFSETS(324),
        TILE_BYTE_COUNTS(325),
        EXTRA_SAMPLES(338),
        SAMPLE_FORMAT(339);

        private final int tag;

        Field(int tag) {
            this.tag = tag;
        }
    }
}
