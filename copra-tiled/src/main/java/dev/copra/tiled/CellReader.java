package dev.copra.tiled;

import dev.copra.assets.AssetException;
import dev.copra.assets.Compression;
import dev.copra.tiled.internal.zstd.Zstd;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DataFormatException;

/** Decodes the tiles of one block of a layer: the whole of a fixed one, or a chunk of an infinite one. */
final class CellReader {
    private static final int LIMIT = CellStore.MAX_COORDINATE;

    private final String layerName;
    private final Entry format;
    private final Entry block;
    private final CellRange range;
    private int count;

    private CellReader(Entry layer, Entry format, Entry block, CellRange range) {
        this.layerName = layer.string("name", "");
        this.format = format;
        this.block = block;
        this.range = range;
    }

    /** Returns a reader for each of a layer's blocks, whose cells are counted but not yet decoded. */
    static List<CellReader> blocksOf(Entry layer, Entry map, boolean infinite, Allowance cells) {
        List<CellReader> blocks = new ArrayList<>();
        Entry data = layer.layerData();
        if (data == null) {
            return blocks;
        }
        for (Entry chunk : data.children("chunk")) {
            blocks.add(new CellReader(layer, data, chunk, rangeOf(chunk, "x", "y", chunk)));
        }
        if (blocks.isEmpty()
                && (!infinite
                        || data.listedGids() != null
                        || !data.content("data").isBlank())) {
            CellRange range = infinite ? rangeOf(layer, "startx", "starty", map) : rangeOf(layer, "x", "y", map);
            blocks.add(new CellReader(layer, data, data, range));
        }
        for (CellReader reader : blocks) {
            cells.spend(CellStore.roomFor(reader.range), reader.block);
        }
        return blocks;
    }

    private static CellRange rangeOf(Entry block, String xField, String yField, Entry otherwise) {
        Entry sized = block.has("width") ? block : otherwise;
        int column = block.integer(xField, -LIMIT, LIMIT, 0);
        int row = block.integer(yField, -LIMIT, LIMIT, 0);
        return new CellRange(
                column, row, sized.integer("width", 0, LIMIT - column), sized.integer("height", 0, LIMIT - row));
    }

    void decodeInto(CellStore cells) {
        int[] listed = block.listedGids();
        String encoding = format.string("encoding", "");
        if (listed != null) {
            for (int gid : listed) {
                add(gid, cells);
            }
        } else if (encoding.equals("base64")) {
            addBinary(unpack(block.content("data"), format.string("compression", "")), cells);
        } else if (encoding.equals("csv") || encoding.isEmpty()) {
            addCsv(block.content("data"), cells);
        } else {
            throw error("has the unknown encoding " + Values.quoted(encoding) + ". Save the map as CSV or Base64.");
        }
        if (count != expected()) {
            throw error("has too " + (count < expected() ? "little" : "much") + " data: " + count + " cells, where "
                    + size() + " makes " + expected() + ". Save the map from Tiled again.");
        }
    }

    private byte[] unpack(String base64, String compression) {
        int size = expected() * Integer.BYTES;
        try {
            byte[] packed = Compression.base64(base64);
            return switch (compression) {
                case "" -> packed;
                case "gzip", "zlib" -> Compression.inflate(packed, size);
                case "zstd" -> Zstd.unpack(packed, size);
                default ->
                    throw error("has the unknown compression " + Values.quoted(compression)
                            + ". Save the map with gzip, zlib, Zstandard or none.");
            };
        } catch (IOException e) {
            throw error("cannot be unpacked: " + e.getMessage());
        } catch (DataFormatException e) {
            throw error("has damaged Zstandard data: " + e.getMessage() + ". Save the map from Tiled again.");
        }
    }

    private void addBinary(byte[] bytes, CellStore cells) {
        for (int at = 0; at + Integer.BYTES <= bytes.length; at += Integer.BYTES) {
            int gid =
                    bytes[at] & 0xFF | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16 | bytes[at + 3] << 24;
            add(gid, cells);
        }
    }

    /** Works in doubles, which hold any tile's number exactly and, unlike longs, are quick in a browser. */
    private void addCsv(String text, CellStore cells) {
        double number = 0;
        int sign = 1;
        boolean inNumber = false;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            if (c >= '0' && c <= '9') {
                number = number * 10 + (c - '0');
                inNumber = true;
            } else if (c == '-' && !inNumber) {
                sign = -1;
            } else if (c != ',' && c > ' ') {
                throw error("has '" + c + "' in cell " + (count + 1) + " of its data, where a number should be.");
            } else if (inNumber) {
                add(number <= Integer.MAX_VALUE ? sign * (int) number : block.gid(sign * (long) number), cells);
                number = 0;
                sign = 1;
                inNumber = false;
            }
        }
    }

    private void add(int gid, CellStore cells) {
        // Some tools leave flips in empty cells.
        if (Gid.number(gid) != 0 && count < expected()) {
            cells.set(range.column() + count % range.columns(), range.row() + count / range.columns(), gid);
        }
        count++;
    }

    private int expected() {
        return range.columns() * range.rows();
    }

    private String size() {
        return range.columns() + " by " + range.rows();
    }

    private AssetException error(String cause) {
        return block.error("the layer \"" + layerName + "\" " + cause);
    }
}
