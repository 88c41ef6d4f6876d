package dev.copra.gl.internal;

import dev.copra.graphics.internal.Table;
import org.jspecify.annotations.Nullable;

/** The GPU's copy of a {@link Table}, which has a unit of its own. */
final class TableTexture {
    /** Platforms copy each upload into a buffer first. Pieces of this size are still in the cache when read back. */
    private static final int MAX_WORDS_PER_UPLOAD = 64 * 1024;

    private final Gl gl;
    private final int unit;
    private final int texture;
    private final int sampler;
    private final int maxRows;
    private @Nullable Table source;
    private int allocatedRows;

    TableTexture(Gl gl, TableUnit place, int nearestSampler, int maxRows) {
        this.gl = gl;
        this.unit = place.unit();
        this.maxRows = maxRows;
        texture = gl.createTexture();
        sampler = nearestSampler;
    }

    /** Uploads the changed rows, or all if the table is not the one of last time, and returns their size in bytes. */
    long update(Table table) {
        // Bound afresh each time, since another renderer may have drawn in this context meanwhile.
        gl.activeTexture(Gl.TEXTURE0 + unit);
        gl.bindTexture(texture);
        gl.bindSampler(unit, sampler);
        int usedRows = (table.size() + Table.ROW_LENGTH - 1) / Table.ROW_LENGTH;
        boolean everything = table != source || usedRows > allocatedRows;
        if (everything) {
            allocate(table, usedRows);
        }
        int fullRows = table.size() / Table.ROW_LENGTH;
        int longestRun = MAX_WORDS_PER_UPLOAD / (Table.ROW_LENGTH * table.wordsPerRecord());
        long bytes = 0;
        int row = 0;
        while (row < fullRows) {
            int end = row;
            while (end < fullRows && end - row < longestRun && (everything || table.isRowChanged(end))) {
                end++;
            }
            bytes += end > row ? upload(table, row, end - row, Table.ROW_LENGTH) : 0;
            row = Math.max(end, row + 1);
        }
        if (usedRows > fullRows && (everything || table.isRowChanged(fullRows))) {
            bytes += upload(table, fullRows, 1, table.size() % Table.ROW_LENGTH);
        }
        table.markUploaded();
        return bytes;
    }

    private void allocate(Table table, int usedRows) {
        if (usedRows > maxRows) {
            throw new IllegalStateException("This GPU can hold " + (long) maxRows * Table.ROW_LENGTH
                    + " sprites at once, and the scene has more. Remove those that are not needed.");
        }
        source = table;
        allocatedRows = Math.min(maxRows, table.rowCapacity());
        int internalFormat = switch (table.wordsPerRecord()) {
            case 1 -> Gl.R32UI;
            case 2 -> Gl.RG32UI;
            default -> Gl.RGBA32UI;
        };
        gl.texImage2D(internalFormat, texels(table, Table.ROW_LENGTH), allocatedRows, format(table), Gl.UNSIGNED_INT);
    }

    private long upload(Table table, int firstRow, int rows, int recordsPerRow) {
        int offset = firstRow * Table.ROW_LENGTH * table.wordsPerRecord();
        int length = rows * recordsPerRow * table.wordsPerRecord();
        gl.texSubImage2D(firstRow, texels(table, recordsPerRow), rows, format(table), table.words(), offset, length);
        return 4L * length;
    }

    private static int texels(Table table, int records) {
        return records * ((table.wordsPerRecord() + 3) / 4);
    }

    private static int format(Table table) {
        return switch (table.wordsPerRecord()) {
            case 1 -> Gl.RED_INTEGER;
            case 2 -> Gl.RG_INTEGER;
            default -> Gl.RGBA_INTEGER;
        };
    }
}
