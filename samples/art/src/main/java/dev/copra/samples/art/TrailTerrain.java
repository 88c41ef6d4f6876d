package dev.copra.samples.art;

import java.util.Arrays;
import java.util.Random;

/** The ground of one of the platformer's maps. Cells are counted from the bottom left. */
final class TrailTerrain {
    static final int ROWS = 15;

    enum Kind {
        AIR,
        SOLID,
        SLOPE_UP,
        SLOPE_DOWN,
        PLANK,
        SPIKES
    }

    private final Kind[][] cells;
    private final int first;

    TrailTerrain(int columns, TrailTheme theme) {
        cells = new Kind[columns][ROWS];
        first = TrailTiles.firstOf(theme);
        fill(0, columns, 0, ROWS, Kind.AIR);
    }

    /** Fills up to, but not including, the right column and the top row. */
    void fill(int left, int right, int bottom, int top, Kind kind) {
        for (int x = left; x < right; x++) {
            Arrays.fill(cells[x], bottom, top, kind);
        }
    }

    /** Returns the height of the ground that stands in the sea. */
    int heightAt(int x) {
        int y = 0;
        while (kindAt(x, y) == Kind.SOLID) {
            y++;
        }
        return y;
    }

    /** Returns the tile that fits a cell and its neighbours, or -1. */
    int tileAt(int x, int y, Random random) {
        return switch (kindAt(x, y)) {
            case AIR -> -1;
            case SOLID -> first + blockAt(x, y, random);
            case SLOPE_UP -> first + TrailTiles.SLOPE_UP;
            case SLOPE_DOWN -> first + TrailTiles.SLOPE_DOWN;
            case PLANK ->
                TrailTiles.PLANKS + (kindAt(x - 1, y) != Kind.PLANK ? 0 : kindAt(x + 1, y) == Kind.PLANK ? 1 : 2);
            case SPIKES -> TrailTiles.SPIKES;
        };
    }

    /** Returns grass or a flower for some of the cells on top of the ground, or -1. */
    int plantAt(int x, int y, Random random) {
        boolean grows = kindAt(x, y) == Kind.AIR && kindAt(x, y - 1) == Kind.SOLID && random.nextInt(5) < 2;
        return grows ? first + TrailTiles.TUFTS + random.nextInt(2) : -1;
    }

    private int blockAt(int x, int y, Random random) {
        var block = new TrailTiles.Block(isOpen(x, y + 1), side(x, y, -1), side(x, y, 1), isOpen(x, y - 1));
        boolean buried =
                block.equals(new TrailTiles.Block(false, TrailTiles.Side.JOINED, TrailTiles.Side.JOINED, false));
        return buried && random.nextInt(3) > 0 ? TrailTiles.FILLERS + random.nextInt(2) : block.index();
    }

    private TrailTiles.Side side(int x, int y, int towards) {
        if (isOpen(x + towards, y)) {
            return TrailTiles.Side.OPEN;
        }
        return !isOpen(x, y + 1) && isOpen(x + towards, y + 1) ? TrailTiles.Side.TURF : TrailTiles.Side.JOINED;
    }

    private boolean isOpen(int x, int y) {
        Kind kind = kindAt(x, y);
        return kind == Kind.AIR || kind == Kind.PLANK || kind == Kind.SPIKES;
    }

    /** The ground goes on beyond the sides and the bottom. */
    private Kind kindAt(int x, int y) {
        return y >= ROWS ? Kind.AIR : cells[Math.max(0, Math.min(cells.length - 1, x))][Math.max(0, y)];
    }
}
