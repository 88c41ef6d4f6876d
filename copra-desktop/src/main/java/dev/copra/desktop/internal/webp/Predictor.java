package dev.copra.desktop.internal.webp;

/** Fills a block with a guess made from the pixels above it and to its left. */
final class Predictor {
    static final int FLAT = 0;
    static final int GRADIENT = 1;
    static final int VERTICAL = 2;
    static final int HORIZONTAL = 3;
    static final int LEFT_DOWN = 4;
    static final int RIGHT_DOWN = 5;
    static final int VERTICAL_RIGHT = 6;
    static final int VERTICAL_LEFT = 7;
    static final int HORIZONTAL_DOWN = 8;
    static final int HORIZONTAL_UP = 9;

    private static final int CORNER = 5;

    /** A small block's neighbours: up its left side, round the corner and along the top. Each end is there twice. */
    private final int[] edge = new int[15];

    /** Predicts a whole macroblock, by one of the first four modes. */
    static void predictWhole(Plane plane, int column, int row, int mode) {
        int corner = plane.indexOf(column * plane.side, row * plane.side);
        int flat = meanAround(plane, corner, column > 0, row > 0);
        for (int y = 0; y < plane.side; y++) {
            int left = plane.get(corner + y * plane.stride - 1);
            for (int x = 0; x < plane.side; x++) {
                int top = plane.get(corner - plane.stride + x);
                int value = switch (mode) {
                    case FLAT -> flat;
                    case VERTICAL -> top;
                    case HORIZONTAL -> left;
                    default -> left + top - plane.get(corner - plane.stride - 1);
                };
                plane.set(corner + y * plane.stride + x, value);
            }
        }
    }

    /**
     * Predicts 4 by 4 pixels.
     *
     * @param beyond the index of the pixels that count as being above and to the right
     * @param beyondStep 1, or 0 to repeat the first of them
     */
    void predictSmall(Plane plane, int corner, int beyond, int beyondStep, int mode) {
        edge[CORNER] = plane.get(corner - plane.stride - 1);
        int sum = 4;
        for (int i = 0; i < 4; i++) {
            edge[CORNER - 1 - i] = plane.get(corner + i * plane.stride - 1);
            edge[CORNER + 1 + i] = plane.get(corner - plane.stride + i);
            edge[CORNER + 5 + i] = plane.get(beyond + i * beyondStep);
            sum += edge[CORNER - 1 - i] + edge[CORNER + 1 + i];
        }
        edge[0] = edge[1];
        edge[edge.length - 1] = edge[edge.length - 2];
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 4; x++) {
                plane.set(corner + y * plane.stride + x, mode == FLAT ? sum >> 3 : along(mode, x, y));
            }
        }
    }

    private int along(int mode, int x, int y) {
        return switch (mode) {
            case GRADIENT -> edge[CORNER - 1 - y] + edge[CORNER + 1 + x] - edge[CORNER];
            case VERTICAL -> around(CORNER + 1 + x);
            case HORIZONTAL -> around(CORNER - 1 - y);
            case LEFT_DOWN -> around(CORNER + 2 + x + y);
            case RIGHT_DOWN -> around(CORNER + x - y);
            case VERTICAL_RIGHT -> 2 * x - y < -1 ? around(CORNER + 1 - y) : atHalf(2 * CORNER + 1 + 2 * x - y);
            case HORIZONTAL_DOWN -> 2 * y - x < -1 ? around(CORNER - 1 + x) : atHalf(2 * CORNER - 1 - 2 * y + x);
            case VERTICAL_LEFT -> x == 3 && y >= 2 ? around(CORNER + 4 + y) : atHalf(2 * CORNER + 3 + 2 * x + y);
            default -> x + 2 * y > 5 ? edge[0] : atHalf(2 * CORNER - 3 - x - 2 * y);
        };
    }

    /** Takes a position along the edge in half pixels. */
    private int atHalf(int halves) {
        int index = halves / 2;
        return halves % 2 == 0 ? around(index) : (edge[index] + edge[index + 1] + 1) >> 1;
    }

    private int around(int index) {
        return (edge[index - 1] + 2 * edge[index] + edge[index + 1] + 2) >> 2;
    }

    private static int meanAround(Plane plane, int corner, boolean hasLeft, boolean hasTop) {
        int sum = 0;
        for (int i = 0; i < plane.side; i++) {
            sum += hasLeft ? plane.get(corner + i * plane.stride - 1) : 0;
            sum += hasTop ? plane.get(corner - plane.stride + i) : 0;
        }
        int count = (hasLeft ? plane.side : 0) + (hasTop ? plane.side : 0);
        return count == 0 ? 128 : (sum + count / 2) / count;
    }
}
