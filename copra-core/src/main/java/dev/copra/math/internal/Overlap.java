package dev.copra.math.internal;

/** Tests two transformed rectangles, each from its origin to a width and a height, for a point in common. */
public final class Overlap {
    private Overlap() {}

    /** Both matrices are spent: each is left mapping the unit square to its rectangle. */
    public static boolean between(
            Matrix first, float firstWidth, float firstHeight, Matrix second, float secondWidth, float secondHeight) {
        takeIn(first, firstWidth, firstHeight);
        takeIn(second, secondWidth, secondHeight);
        // Convex shapes that are apart show a gap along some edge's normal. Points have no edges, hence the two axes.
        return meetAlong(1, 0, first, second)
                && meetAlong(0, 1, first, second)
                && meetAlong(-first.b, first.a, first, second)
                && meetAlong(-first.d, first.c, first, second)
                && meetAlong(-second.b, second.a, first, second)
                && meetAlong(-second.d, second.c, first, second);
    }

    private static void takeIn(Matrix box, float width, float height) {
        box.set(box.a * width, box.b * width, box.c * height, box.d * height, box.tx, box.ty);
    }

    private static boolean meetAlong(double x, double y, Matrix first, Matrix second) {
        double apartX = (double) first.mapX(0.5f, 0.5f) - second.mapX(0.5f, 0.5f);
        double apartY = (double) first.mapY(0.5f, 0.5f) - second.mapY(0.5f, 0.5f);
        return 2 * Math.abs(x * apartX + y * apartY) <= lengthAlong(x, y, first) + lengthAlong(x, y, second);
    }

    private static double lengthAlong(double x, double y, Matrix box) {
        return Math.abs(x * box.a + y * box.b) + Math.abs(x * box.c + y * box.d);
    }
}
