package dev.copra.tiled;

/** A block of cells, from its first column and row. On an infinite map those may be negative. */
public record CellRange(int column, int row, int columns, int rows) {
    static final CellRange EMPTY = new CellRange(0, 0, 0, 0);

    public boolean isEmpty() {
        return columns <= 0 || rows <= 0;
    }

    public int lastColumn() {
        return column + columns - 1;
    }

    public int lastRow() {
        return row + rows - 1;
    }

    public boolean contains(int cellColumn, int cellRow) {
        return cellColumn >= column && cellColumn <= lastColumn() && cellRow >= row && cellRow <= lastRow();
    }

    CellRange union(CellRange other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(column, other.column);
        int top = Math.min(row, other.row);
        return new CellRange(
                left,
                top,
                Math.max(lastColumn(), other.lastColumn()) - left + 1,
                Math.max(lastRow(), other.lastRow()) - top + 1);
    }
}
