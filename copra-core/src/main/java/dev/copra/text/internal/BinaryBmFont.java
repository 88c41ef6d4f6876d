package dev.copra.text.internal;

import dev.copra.assets.AssetFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Consumer;

/** Reads version 3 of BMFont's binary encoding: a header, then blocks that each have a type and a size. */
final class BinaryBmFont {
    /** The tool writes names in the machine's code page, and the format does not say which. */
    static final String LEGACY_ENCODING = "GBK";

    private static final int VERSION = 3;
    private static final int HEADER_BYTES = 4;
    private static final int BLOCK_HEADER_BYTES = 5;
    private static final int INFO = 1;
    private static final int COMMON = 2;
    private static final int PAGES = 3;
    private static final int CHARS = 4;
    private static final int KERNINGS = 5;

    /** The format counts its bits from either end, depending on who wrote the file. */
    private static final int PACKED = 0x81;

    private final AssetFile file;
    private final ByteBuffer bytes;
    private final Consumer<BmFontRecord> out;

    private BinaryBmFont(AssetFile file, Consumer<BmFontRecord> out) {
        this.file = file;
        this.out = out;
        bytes = ByteBuffer.wrap(file.bytes()).order(ByteOrder.LITTLE_ENDIAN);
    }

    static boolean recognizes(byte[] file) {
        return file.length >= HEADER_BYTES && file[0] == 'B' && file[1] == 'M' && file[2] == 'F';
    }

    static void read(AssetFile file, Consumer<BmFontRecord> out) {
        new BinaryBmFont(file, out).readBlocks();
    }

    private void readBlocks() {
        if (bytes.get(3) != VERSION) {
            throw file.error("it is version " + (bytes.get(3) & 255) + " of the binary format, and only version "
                    + VERSION + " is read. Export it again, or as text.");
        }
        int at = HEADER_BYTES;
        while (at < bytes.limit()) {
            int start = at + BLOCK_HEADER_BYTES;
            int size = start <= bytes.limit() ? bytes.getInt(at + 1) : -1;
            if (size < 0 || size > bytes.limit() - start) {
                throw cutShort(at);
            }
            readBlock(bytes.get(at), start, start + size);
            at = start + size;
        }
    }

    private void readBlock(int type, int start, int end) {
        switch (type) {
            case INFO -> out.accept(record("info", start, 2, end).put("size", bytes.getShort(start)));
            case COMMON ->
                out.accept(record("common", start, 11, end)
                        .put("lineHeight", unsigned(start))
                        .put("base", unsigned(start + 2))
                        .put("packed", bytes.get(start + 10) & PACKED));
            case PAGES -> readPages(start, end);
            case CHARS -> {
                for (int at = start; at < end; at += 20) {
                    out.accept(record("char", at, 20, end)
                            .put("id", bytes.getInt(at))
                            .put("x", unsigned(at + 4))
                            .put("y", unsigned(at + 6))
                            .put("width", unsigned(at + 8))
                            .put("height", unsigned(at + 10))
                            .put("xoffset", bytes.getShort(at + 12))
                            .put("yoffset", bytes.getShort(at + 14))
                            .put("xadvance", bytes.getShort(at + 16))
                            .put("page", bytes.get(at + 18) & 255));
                }
            }
            case KERNINGS -> {
                for (int at = start; at < end; at += 10) {
                    out.accept(record("kerning", at, 10, end)
                            .put("first", bytes.getInt(at))
                            .put("second", bytes.getInt(at + 4))
                            .put("amount", bytes.getShort(at + 8)));
                }
            }
            default -> {}
        }
    }

    private void readPages(int start, int end) {
        int from = start;
        for (int at = start; at < end; at++) {
            if (bytes.get(at) == 0) {
                byte[] name = Arrays.copyOfRange(file.bytes(), from, at);
                out.accept(record("page", from, 0, end)
                        .put("file", AssetFile.of(file.path(), name).text(LEGACY_ENCODING)));
                from = at + 1;
            }
        }
    }

    private BmFontRecord record(String tag, int at, int size, int end) {
        if (size > end - at) {
            throw cutShort(at);
        }
        return new BmFontRecord(file, tag, true, at);
    }

    private int unsigned(int at) {
        return bytes.getShort(at) & 0xFFFF;
    }

    private RuntimeException cutShort(int at) {
        return file.error("at byte " + at + ", it is cut short or damaged. Export the font again.");
    }
}
