package dev.copra.tiled;

/**
 * Where cells lie, in Tiled's pixels with y down.
 *
 * <p>On screen every orientation is the same thing: <em>lines</em> of cells, one below another, each cut into equal
 * <em>slots</em>, with every other line perhaps shifted by half a slot. Tiles are drawn a line at a time, so drawing and
 * culling work in lines and slots, and only the numbering of cells differs between orientations.
 *
 * <p>A cell's <em>anchor</em> is where the bottom-left corner of its tile goes.
 */
final class Lattice {
    /** What makes a line. */
    private enum Lines {
        ROWS,
        /** The cells whose column and row have the same sum. */
        DIAGONALS,
        /** The raised columns of a row, and then its lowered ones. */
        HALF_ROWS
    }

    private enum Shifted {
        NONE,
        EVEN,
        ODD
    }

    final MapOrientation orientation;
    final float cellWidth;
    final float cellHeight;

    private final Lines lines;
    private final Shifted shifted;

    /** The length of the two sides of a hexagon that run along an axis, and 0 for a diamond. */
    private final float side;

    private final float firstX;
    private final float slotStep;
    private final float lineStep;
    private final float skewX;
    private final float skewY;

    private Lattice(
            MapOrientation orientation,
            Lines lines,
            Shifted shifted,
            float cellWidth,
            float cellHeight,
            float side,
            float firstX,
            float skewX,
            float skewY) {
        this.orientation = orientation;
        this.lines = lines;
        this.shifted = shifted;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        this.side = side;
        this.firstX = firstX;
        this.skewX = skewX;
        this.skewY = skewY;
        slotStep = lines == Lines.HALF_ROWS ? cellWidth + side : cellWidth;
        lineStep = shifted == Shifted.NONE ? cellHeight : (cellHeight + (lines == Lines.HALF_ROWS ? 0 : side)) / 2;
    }

    /** Each row is {@code skewX} pixels to the right of the one before, and each column {@code skewY} lower. */
    static Lattice skewed(MapOrientation orientation, float width, float height, int skewX, int skewY) {
        return new Lattice(orientation, Lines.ROWS, Shifted.NONE, width, height, 0, skewX, skewX, skewY);
    }

    /** The first cell is as far to the right as leaves room for the last of the map's rows. */
    static Lattice isometric(int width, int height, int rows) {
        float firstX = (rows - 1) * (width / 2f);
        return new Lattice(MapOrientation.ISOMETRIC, Lines.DIAGONALS, Shifted.ODD, width, height, 0, firstX, 0, 0);
    }

    /** As in Tiled, a cell loses a pixel where that keeps every corner on a whole pixel. */
    static Lattice staggered(
            MapOrientation orientation, int width, int height, int side, boolean columns, boolean even) {
        int evenWidth = width - (width - (columns ? side : 0)) % 2;
        int evenHeight = height - (height - (columns ? 0 : side)) % 2;
        Lines lines = columns ? Lines.HALF_ROWS : Lines.ROWS;
        return new Lattice(orientation, lines, even ? Shifted.EVEN : Shifted.ODD, evenWidth, evenHeight, side, 0, 0, 0);
    }

    /** Returns the same layout with every length divided by a number. */
    Lattice shrunk(float by) {
        return new Lattice(
                orientation,
                lines,
                shifted,
                cellWidth / by,
                cellHeight / by,
                side / by,
                firstX / by,
                skewX / by,
                skewY / by);
    }

    /** Tells whether cells have area, which a skew that lays rows along columns would take from them. */
    boolean isSound() {
        return cellWidth > 0 && cellHeight > 0 && determinant() != 0;
    }

    // ---- Numbering

    int lineOf(int column, int row) {
        return switch (lines) {
            case ROWS -> row;
            case DIAGONALS -> column + row;
            case HALF_ROWS -> 2 * row + shiftOf(column);
        };
    }

    int slotOf(int column, int row) {
        return switch (lines) {
            case ROWS -> column;
            case DIAGONALS -> (column - row) >> 1;
            case HALF_ROWS -> column >> 1;
        };
    }

    int columnOf(int line, int slot) {
        return switch (lines) {
            case ROWS -> slot;
            case DIAGONALS -> slot + ((line + 1) >> 1);
            case HALF_ROWS -> 2 * slot + shiftOf(line);
        };
    }

    int rowOf(int line, int slot) {
        return switch (lines) {
            case ROWS -> line;
            case DIAGONALS -> (line >> 1) - slot;
            case HALF_ROWS -> line >> 1;
        };
    }

    // ---- From cells to pixels

    float anchorX(int line, int slot) {
        return firstX + (slot + shiftOf(line) / 2f) * slotStep + line * skewX;
    }

    float anchorY(int line, int slot) {
        return cellHeight + line * lineStep + slot * skewY;
    }

    float centerX(int line, int slot) {
        return anchorX(line, slot) + (cellWidth - skewX) / 2;
    }

    float centerY(int line, int slot) {
        return anchorY(line, slot) - (cellHeight - skewY) / 2;
    }

    /** Returns a cell's corners as pairs of x and y from its centre, anticlockwise on screen. */
    float[] corners() {
        float x = cellWidth / 2;
        float y = cellHeight / 2;
        float flat = side / 2;
        if (shifted == Shifted.NONE) {
            float leanX = skewX / 2;
            float leanY = skewY / 2;
            return new float[] {leanX - x, y - leanY, x + leanX, y + leanY, x - leanX, leanY - y, -x - leanX, -y - leanY
            };
        }
        if (side == 0) {
            return new float[] {0, y, x, 0, 0, -y, -x, 0};
        }
        return lines == Lines.HALF_ROWS
                ? new float[] {-flat, y, flat, y, x, 0, flat, -y, -flat, -y, -x, 0}
                : new float[] {0, y, x, flat, x, -flat, 0, -y, -x, -flat, -x, flat};
    }

    // ---- From pixels to cells

    /** Returns the line, with a fraction, whose anchors pass through a point. */
    float lineAt(float x, float y) {
        return ((y - cellHeight) * slotStep - (x - firstX) * skewY) / determinant();
    }

    /** Returns the slot, with a fraction, whose anchor would be at a point if no line were shifted. */
    float slotAt(float x, float y) {
        return ((x - firstX) * lineStep - (y - cellHeight) * skewX) / determinant();
    }

    /** Returns the line, with a fraction, whose centres pass through a point. */
    float depthAt(float x, float y) {
        return lineAt(x - (cellWidth - skewX) / 2, y + (cellHeight - skewY) / 2);
    }

    Cell cellAt(float x, float y) {
        if (shifted == Shifted.NONE) {
            return new Cell((int) Math.floor(slotAt(x, y)), (int) Math.floor(lineAt(x, y)) + 1);
        }
        int above = (int) Math.floor(depthAt(x, y));
        int line = remoteness(above, x, y) < remoteness(above + 1, x, y) ? above : above + 1;
        int slot = nearestSlot(line, x);
        return new Cell(columnOf(line, slot), rowOf(line, slot));
    }

    // ---- Objects, whose coordinates follow the grid's axes on isometric and oblique maps

    float objectOriginX() {
        return lines == Lines.DIAGONALS ? firstX + cellWidth / 2 : 0;
    }

    float projectX(float x, float y) {
        return lines == Lines.DIAGONALS ? (x - y) * cellWidth / (2 * cellHeight) : x + y * skewX / cellHeight;
    }

    float projectY(float x, float y) {
        return lines == Lines.DIAGONALS ? (x + y) / 2 : y + x * skewY / cellWidth;
    }

    private int shiftOf(int index) {
        return switch (shifted) {
            case NONE -> 0;
            case EVEN -> ~index & 1;
            case ODD -> index & 1;
        };
    }

    private float determinant() {
        return slotStep * lineStep - skewX * skewY;
    }

    private int nearestSlot(int line, float x) {
        return (int) Math.floor((x - centerX(line, 0)) / slotStep + 0.5f);
    }

    /** Returns the scale at which the nearest cell of a line would just reach a point: under 1 if it holds it. */
    private float remoteness(int line, float x, float y) {
        int slot = nearestSlot(line, x);
        float across = Math.abs(x - centerX(line, slot)) / (cellWidth / 2);
        float down = Math.abs(y - centerY(line, slot)) / (cellHeight / 2);
        return lines == Lines.HALF_ROWS
                ? Math.max(down, across + down * (1 - side / cellWidth))
                : Math.max(across, down + across * (1 - side / cellHeight));
    }
}
