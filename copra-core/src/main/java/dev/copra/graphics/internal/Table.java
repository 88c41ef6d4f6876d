package dev.copra.graphics.internal;

import dev.copra.math.internal.Growth;
import java.util.Arrays;

/**
 * Fixed-size records in one array, laid out as the rows of a GPU texture. Writers mark the rows that they touch, and
 * the renderer uploads only those. Floats are stored as their bits.
 */
public final class Table {
    public static final int ROW_SHIFT = 10;
    public static final int ROW_LENGTH = 1 << ROW_SHIFT;

    private final int wordsPerRecord;
    int[] words;
    private boolean[] changedRows = new boolean[1];
    private int size;

    Table(int wordsPerRecord) {
        this.wordsPerRecord = wordsPerRecord;
        this.words = new int[ROW_LENGTH * wordsPerRecord];
    }

    public int wordsPerRecord() {
        return wordsPerRecord;
    }

    public int[] words() {
        return words;
    }

    /** Returns one more than the highest record ever used. */
    public int size() {
        return size;
    }

    /** Returns how many rows there is room for. */
    public int rowCapacity() {
        return changedRows.length;
    }

    public boolean isRowChanged(int row) {
        return changedRows[row];
    }

    public void markUploaded() {
        Arrays.fill(changedRows, false);
    }

    void markChanged(int record) {
        changedRows[record >>> ROW_SHIFT] = true;
    }

    /** Brings one more record into use. */
    void extend() {
        roomInRow(size);
        markChanged(size++);
    }

    /** Makes room for the row of a record, at most one past the last in use, and returns the records left in that row. */
    int roomInRow(int record) {
        if (record == changedRows.length * ROW_LENGTH) {
            int rows = (Growth.beyond(record) + ROW_LENGTH - 1) / ROW_LENGTH;
            words = Arrays.copyOf(words, rows * ROW_LENGTH * wordsPerRecord);
            changedRows = Arrays.copyOf(changedRows, rows);
        }
        return ROW_LENGTH - record % ROW_LENGTH;
    }

    /** Brings into use the records that have been written past the end, all within one row. */
    void useAtLeast(int records) {
        if (records > size) {
            size = records;
            markChanged(records - 1);
        }
    }

    /** Writes a record of one word, at most one past the last in use, and marks its row only if that changes it. */
    void overwrite(int record, int word) {
        if (record == size) {
            extend();
        }
        if (words[record] != word) {
            words[record] = word;
            markChanged(record);
        }
    }

    /** Like {@link #overwrite(int, int)} for a range of values, each with some bits set, a row at a time. */
    void overwrite(int firstRecord, int[] values, int from, int until, int bits) {
        int offset = firstRecord - from;
        for (int start = from; start < until; ) {
            int end = Math.min(until, start + roomInRow(offset + start));
            int[] stored = words;
            int differences = 0;
            for (int i = start; i < end; i++) {
                int word = values[i] | bits;
                differences |= stored[offset + i] ^ word;
                stored[offset + i] = word;
            }
            if (differences != 0) {
                markChanged(offset + start);
            }
            useAtLeast(offset + end);
            start = end;
        }
    }

    float floatAt(int word) {
        return Float.intBitsToFloat(words[word]);
    }
}
