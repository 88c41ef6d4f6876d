package dev.copra.transitions;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Direction;
import org.jspecify.annotations.Nullable;

/** Cuts the old scene into squares, which shrink away one after another. */
final class Tiles extends Collage {
    private static final int ROWS = 10;

    /** The share of the time that one tile takes. */
    private static final float SHRINKING = 0.35f;

    private final @Nullable Direction direction;

    /** With no direction, the order is scattered. */
    Tiles(float seconds, @Nullable Direction direction) {
        super(seconds);
        this.direction = direction;
    }

    @Override
    void paint(Easel easel, SpriteFrame outgoing, SpriteFrame incoming, float progress) {
        easel.paintWhole(incoming);
        int columns = Math.max(1, Math.round(ROWS * easel.aspect()));
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < columns; column++) {
                float start = turnOf(column, row, columns) * (1 - SHRINKING);
                float inset = Easel.clamp((progress - start) / SHRINKING) / 2;
                if (inset < 0.5f) {
                    easel.part(
                            (column + inset) / columns,
                            (row + inset) / ROWS,
                            (column + 1 - inset) / columns,
                            (row + 1 - inset) / ROWS);
                }
            }
        }
        easel.paint(outgoing);
    }

    /** Returns when a tile's turn comes, from 0 to 1. */
    private float turnOf(int column, int row, int columns) {
        if (direction != null) {
            return 0.5f
                    + ((column + 0.5f) / columns - 0.5f) * direction.x()
                    + ((row + 0.5f) / ROWS - 0.5f) * direction.y();
        }
        // A hash rather than the game's random numbers, which a change of scene should not use up.
        int mixed = (row * columns + column + 1) * 0x9E3779B9;
        mixed = (mixed ^ mixed >>> 15) * 0x2C1B3C6D;
        return (mixed >>> 24) / 256f;
    }
}
