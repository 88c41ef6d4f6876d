package dev.copra.bench.data;

/** Boxes stacked in pyramids on a floor. A box is a metre across, and is never allowed to sleep. Lengths are pixels. */
public final class Pyramids {
    public static final float METRE = Art.SPRITE_SIZE;
    public static final float GRAVITY = -10 * METRE;
    public static final float FRICTION = 0.5f;
    public static final int VELOCITY_ITERATIONS = 8;
    public static final int POSITION_ITERATIONS = 3;

    /** Just short of a pixel's centre, so that a stack can settle without its picture changing. */
    public static final float FLOOR = 100.45f;

    private static final int BASE = 10;
    private static final int BOXES_EACH = BASE * (BASE + 1) / 2;
    private static final float SPACING = (BASE + 2) * METRE;

    private Pyramids() {}

    /** Returns the centre of a box. */
    public static float x(int box) {
        int row = rowOf(box);
        int column = box % BOXES_EACH - firstOf(row);
        int pyramid = box / BOXES_EACH;
        return pyramid * SPACING + (2 + column + row / 2f) * METRE;
    }

    public static float y(int box) {
        return FLOOR + (rowOf(box) + 0.5f) * METRE;
    }

    /** Returns the right end of the floor, which starts at 0. */
    public static float floorEnd(int boxes) {
        int pyramids = boxes / BOXES_EACH + 1;
        return pyramids * SPACING + METRE;
    }

    private static int rowOf(int box) {
        int row = 0;
        while (firstOf(row + 1) <= box % BOXES_EACH) {
            row++;
        }
        return row;
    }

    private static int firstOf(int row) {
        return row * BASE - row * (row - 1) / 2;
    }
}
