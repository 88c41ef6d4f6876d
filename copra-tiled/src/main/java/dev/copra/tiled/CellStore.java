package dev.copra.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Gid} in each cell of a layer, kept in square chunks so that empty space takes no memory. A copy shares its
 * chunks until it changes them, so every node made from a map's file starts from the same tiles at little cost.
 */
final class CellStore {
    /** How far from 0 a column or a row may be. Well before this, floats can no longer place a tile exactly. */
    static final int MAX_COORDINATE = 1 << 20;

    static final CellRange EVERYWHERE =
            new CellRange(-MAX_COORDINATE, -MAX_COORDINATE, 2 * MAX_COORDINATE, 2 * MAX_COORDINATE);

    // Tiled's chunks are this size too, and it frames an infinite map by them.
    private static final int SHIFT = 4;
    private static final int SIDE = 1 << SHIFT;

    /** Hears of a cell that is not empty. */
    interface Visitor {
        void visit(int column, int row, int gid);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Chunk(int x, int y, int[] gids, CellStore owner) {}

    /** A hash table with open addressing, since a look-up in a HashMap would need an object for its key. */
    private @Nullable Chunk[] table = new Chunk[4];

    private int chunkCount;
    private CellRange extent = CellRange.EMPTY;

    /** Returns the cells in the chunks that a block touches, which is what it takes to hold a thin or a small one. */
    static long roomFor(CellRange block) {
        return block.isEmpty() ? 0 : spanOf(block.column(), block.columns()) * spanOf(block.row(), block.rows());
    }

    private static long spanOf(int first, int count) {
        return (((first + count - 1) >> SHIFT) - (first >> SHIFT) + 1L) * SIDE;
    }

    /** Returns a copy. This store must not change afterwards. */
    CellStore copy() {
        CellStore copy = new CellStore();
        copy.table = table.clone();
        copy.chunkCount = chunkCount;
        copy.extent = extent;
        return copy;
    }

    /** Returns the block of whole chunks outside which there has never been a tile. */
    CellRange extent() {
        return extent;
    }

    int get(int column, int row) {
        Chunk chunk = table[find(column >> SHIFT, row >> SHIFT)];
        return chunk == null ? 0 : chunk.gids[indexOf(column, row)];
    }

    void set(int column, int row, int gid) {
        int x = column >> SHIFT;
        int y = row >> SHIFT;
        int place = find(x, y);
        Chunk chunk = table[place];
        if (chunk == null) {
            if (gid == 0) {
                return;
            }
            chunk = new Chunk(x, y, new int[SIDE * SIDE], this);
            add(chunk);
        } else if (chunk.owner != this) {
            chunk = new Chunk(x, y, chunk.gids.clone(), this);
            table[place] = chunk;
        }
        chunk.gids[indexOf(column, row)] = gid;
    }

    /** Tells whether a small block of cells, given by its first and last, might hold a tile. */
    boolean mayHoldTiles(int column, int row, int lastColumn, int lastRow) {
        for (int y = row >> SHIFT; y <= lastRow >> SHIFT; y++) {
            for (int x = column >> SHIFT; x <= lastColumn >> SHIFT; x++) {
                if (table[find(x, y)] != null) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Visits the cells row by row. */
    void forEach(Visitor visitor) {
        List<Chunk> chunks = chunks();
        chunks.sort(Comparator.comparingInt(Chunk::y).thenComparingInt(Chunk::x));
        int from = 0;
        for (int until = 1; until <= chunks.size(); until++) {
            if (until == chunks.size() || chunks.get(until).y != chunks.get(from).y) {
                visitBand(chunks.subList(from, until), visitor);
                from = until;
            }
        }
    }

    private static void visitBand(List<Chunk> band, Visitor visitor) {
        for (int y = 0; y < SIDE; y++) {
            for (Chunk chunk : band) {
                for (int x = 0; x < SIDE; x++) {
                    int gid = chunk.gids[indexOf(x, y)];
                    if (gid != 0) {
                        visitor.visit(chunk.x * SIDE + x, chunk.y * SIDE + y, gid);
                    }
                }
            }
        }
    }

    private void add(Chunk chunk) {
        if (++chunkCount > table.length / 2) {
            List<Chunk> chunks = chunks();
            table = new Chunk[table.length * 2];
            for (Chunk old : chunks) {
                table[find(old.x, old.y)] = old;
            }
        }
        table[find(chunk.x, chunk.y)] = chunk;
        extent = extent.union(new CellRange(chunk.x * SIDE, chunk.y * SIDE, SIDE, SIDE));
    }

    private List<Chunk> chunks() {
        List<Chunk> chunks = new ArrayList<>(chunkCount);
        for (Chunk chunk : table) {
            if (chunk != null) {
                chunks.add(chunk);
            }
        }
        return chunks;
    }

    /** Returns where a chunk is in the table, or the free place where it would go. */
    private int find(int x, int y) {
        int mask = table.length - 1;
        int place = (x * 0x9E3779B1 + y * 0x85EBCA77) >>> Integer.numberOfLeadingZeros(mask);
        for (Chunk chunk = table[place]; chunk != null && (chunk.x != x || chunk.y != y); chunk = table[place]) {
            place = (place + 1) & mask;
        }
        return place;
    }

    private static int indexOf(int column, int row) {
        return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
    }
}
