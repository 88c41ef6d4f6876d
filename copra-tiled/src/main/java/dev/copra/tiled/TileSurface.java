package dev.copra.tiled;

import dev.copra.graphics.BlendMode;
import dev.copra.scene.Node;
import dev.copra.scene.Sight;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws the part of a tile layer that cameras can see, as {@link Patch}es that are reused while they scroll.
 *
 * <p>The {@link Lattice} is cut into square blocks. Where tiles cannot overlap, a block is one patch. Otherwise each of
 * its lines is a patch with a z of its own, which keeps Tiled's order across blocks and leaves room for the game's nodes
 * between lines. All patches share one space, so neighbouring tiles have the very same corners.
 */
final class TileSurface extends Node {
    private static final int BLOCK_SHIFT = 4;
    static final int BLOCK = 1 << BLOCK_SHIFT;

    /** How many depths a node can have between one line and the next. */
    private static final int DEPTHS = 64;

    private static final int MAX_LINE = 4 * CellStore.MAX_COORDINATE;

    final LayerCells cells;
    final RenderOrder order;
    final MapClock clock;

    private final Lattice lattice;
    private final Coverage coverage = new Coverage();
    private final Span occupied = new Span();
    private final Span scratch = new Span();

    /** Sorted by line, then by slot. */
    private final List<Patch> patches = new ArrayList<>();

    private final List<Patch> spares = new ArrayList<>();
    private final List<Node> guests = new ArrayList<>();
    private BlendMode blendMode = BlendMode.NORMAL;
    private int linesInPatch = BLOCK;
    private boolean stale = true;
    private double changesAt = Double.POSITIVE_INFINITY;

    TileSurface(LayerCells cells, RenderOrder order, MapClock clock) {
        this.cells = cells;
        this.order = order;
        this.clock = clock;
        lattice = cells.grid.lattice;
        setCascadeColor(true);
        setCascadeOpacity(true);
        watchSight(this::prepare);
    }

    void setBlendMode(BlendMode mode) {
        blendMode = mode;
        for (Patch patch : patches) {
            patch.setBlendMode(mode);
        }
    }

    void addGuest(Node node) {
        addChild(node, depthOf(node));
        if (!guests.contains(node)) {
            guests.add(node);
        }
    }

    void cellChanged(int column, int row) {
        int line = lattice.lineOf(column, row);
        int slot = lattice.slotOf(column, row);
        int index = indexOf(line & -linesInPatch, slot & -BLOCK);
        if (index >= 0) {
            patches.get(index).redraw();
        } else {
            int x = slot >> BLOCK_SHIFT;
            int y = line >> BLOCK_SHIFT;
            stale |= !occupied.contains(x, y) || coverage.firstViewOf(x, y) >= 0;
        }
    }

    void expectChangeAt(double millis) {
        changesAt = Math.min(changesAt, millis);
    }

    private void prepare(Sight sight) {
        if (linesInPatch > 1 && (!guests.isEmpty() || cells.mayOverlap())) {
            linesInPatch = 1;
            spares.addAll(patches);
            patches.clear();
            stale = true;
        }
        if (stale) {
            findOccupiedBlocks();
        }
        stale |= coverage.setViews(sight.viewCount());
        for (int view = 0; view < sight.viewCount(); view++) {
            stale |= coverage.cover(view, blocksInSight(sight, view));
        }
        if (stale) {
            stale = false;
            retirePatches();
            placePatches();
        }
        if (clock.millis() >= changesAt) {
            animate();
        }
        sortGuests();
    }

    private void findOccupiedBlocks() {
        CellRange extent = cells.store.extent();
        occupied.clear();
        for (int corner = 0; corner < 4 && !extent.isEmpty(); corner++) {
            int column = corner % 2 == 0 ? extent.column() : extent.lastColumn();
            int row = corner < 2 ? extent.row() : extent.lastRow();
            occupied.include(lattice.slotOf(column, row) >> BLOCK_SHIFT, lattice.lineOf(column, row) >> BLOCK_SHIFT);
        }
    }

    /** A tile can be seen if its anchor is within its reach of the view. */
    private Span blocksInSight(Sight sight, int view) {
        Reach reach = cells.reach();
        float left = cells.grid.toTiledX(sight.left(view) - reach.right());
        float right = cells.grid.toTiledX(sight.right(view) - reach.left());
        float bottom = cells.grid.toTiledY(sight.bottom(view) - reach.top());
        float top = cells.grid.toTiledY(sight.top(view) - reach.bottom());
        scratch.clear();
        includeBlockAt(left, bottom);
        includeBlockAt(right, bottom);
        includeBlockAt(left, top);
        includeBlockAt(right, top);
        scratch.clipTo(occupied);
        return scratch;
    }

    private void includeBlockAt(float x, float y) {
        int slot = (int) Math.floor(lattice.slotAt(x, y));
        int line = (int) Math.floor(lattice.lineAt(x, y));
        scratch.include(slot >> BLOCK_SHIFT, line >> BLOCK_SHIFT);
    }

    private void retirePatches() {
        int kept = 0;
        for (int i = 0; i < patches.size(); i++) {
            Patch patch = patches.get(i);
            if (coverage.firstViewOf(patch.slot >> BLOCK_SHIFT, patch.line >> BLOCK_SHIFT) >= 0) {
                patches.set(kept++, patch);
            } else {
                spares.add(patch);
            }
        }
        truncate(patches, kept);
    }

    private void placePatches() {
        for (int view = 0; view < coverage.viewCount(); view++) {
            Span blocks = coverage.spanOf(view);
            for (int line = blocks.minY * BLOCK;
                    !blocks.isEmpty() && line < (blocks.maxY + 1) * BLOCK;
                    line += linesInPatch) {
                for (int x = blocks.minX; x <= blocks.maxX; x++) {
                    placePatch(line, x * BLOCK);
                }
            }
        }
        for (int i = 0; i < spares.size(); i++) {
            spares.get(i).setVisible(false);
        }
        for (int i = 0; linesInPatch == 1 && i < patches.size(); i++) {
            Patch patch = patches.get(order.leftward ? patches.size() - 1 - i : i);
            reorderChild(patch, 2 * DEPTHS * (order.upward ? -patch.line : patch.line));
        }
    }

    private void placePatch(int line, int slot) {
        int index = indexOf(line, slot);
        if (index < 0 && mayHoldTiles(line, slot)) {
            Patch patch = spares.isEmpty() ? addChild(new Patch(this)) : spares.remove(spares.size() - 1);
            patch.moveTo(line, slot, linesInPatch);
            patch.setBlendMode(blendMode);
            patch.setVisible(true);
            patches.add(-index - 1, patch);
        }
    }

    private boolean mayHoldTiles(int line, int slot) {
        int lastLine = line + linesInPatch - 1;
        int lastSlot = slot + BLOCK - 1;
        return cells.store.mayHoldTiles(
                lattice.columnOf(line, slot),
                lattice.rowOf(line, lastSlot),
                lattice.columnOf(lastLine, lastSlot),
                lattice.rowOf(lastLine, slot));
    }

    /** Returns where a patch is in the list or, as a binary search does, -1 less where it would go. */
    private int indexOf(int line, int slot) {
        int low = 0;
        int high = patches.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Patch patch = patches.get(middle);
            int comparison = patch.line != line ? patch.line - line : patch.slot - slot;
            if (comparison == 0) {
                return middle;
            } else if (comparison < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -low - 1;
    }

    private void animate() {
        changesAt = Double.POSITIVE_INFINITY;
        for (int i = 0; i < patches.size(); i++) {
            Patch patch = patches.get(i);
            if (patch.changesAt <= clock.millis()) {
                patch.redraw();
            } else {
                expectChangeAt(patch.changesAt);
            }
        }
    }

    private void sortGuests() {
        int kept = 0;
        for (int i = 0; i < guests.size(); i++) {
            Node guest = guests.get(i);
            if (guest.getParent() == this) {
                guest.setZOrder(depthOf(guest));
                guests.set(kept++, guest);
            }
        }
        truncate(guests, kept);
    }

    /** Lines have even z orders and guests odd ones, so that they never tie. */
    private int depthOf(Node guest) {
        float line = lattice.depthAt(cells.grid.toTiledX(guest.getX()), cells.grid.toTiledY(guest.getY()));
        float depth = Math.max(-MAX_LINE, Math.min(order.upward ? -line : line, MAX_LINE));
        return 2 * (int) Math.floor(depth * DEPTHS) + 1;
    }

    private static void truncate(List<?> list, int size) {
        while (list.size() > size) {
            list.remove(list.size() - 1);
        }
    }
}
