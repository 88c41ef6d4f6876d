package dev.copra.tiled;

/** A block of whole numbers in two dimensions, both ends included, that is changed in place from frame to frame. */
final class Span {
    int minX;
    int minY;
    int maxX = -1;
    int maxY = -1;

    void set(int newMinX, int newMinY, int newMaxX, int newMaxY) {
        minX = newMinX;
        minY = newMinY;
        maxX = newMaxX;
        maxY = newMaxY;
    }

    void clear() {
        set(0, 0, -1, -1);
    }

    /** Grows to take in a point. */
    void include(int x, int y) {
        if (isEmpty()) {
            set(x, y, x, y);
        } else {
            set(Math.min(minX, x), Math.min(minY, y), Math.max(maxX, x), Math.max(maxY, y));
        }
    }

    void clipTo(Span limit) {
        set(
                Math.max(minX, limit.minX),
                Math.max(minY, limit.minY),
                Math.min(maxX, limit.maxX),
                Math.min(maxY, limit.maxY));
    }

    boolean isEmpty() {
        return minX > maxX || minY > maxY;
    }

    boolean contains(int x, int y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    /** Tells whether this holds all of another span, with no more than one to spare on any side. */
    boolean closelyHolds(Span other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() && other.isEmpty();
        }
        return contains(other.minX, other.minY)
                && contains(other.maxX, other.maxY)
                && Math.max(other.minX - minX, other.minY - minY) <= 1
                && Math.max(maxX - other.maxX, maxY - other.maxY) <= 1;
    }
}
