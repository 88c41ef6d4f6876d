package dev.copra.math;

/** One of the four ways across the screen. */
public enum Direction {
    LEFT(-1, 0),
    RIGHT(1, 0),
    UP(0, 1),
    DOWN(0, -1);

    private final int x;
    private final int y;

    Direction(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** Returns -1 for left, 1 for right, and otherwise 0. */
    public int x() {
        return x;
    }

    /** Returns 1 for up, -1 for down, and otherwise 0. */
    public int y() {
        return y;
    }

    public Direction opposite() {
        return switch (this) {
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
            case UP -> DOWN;
            case DOWN -> UP;
        };
    }
}
