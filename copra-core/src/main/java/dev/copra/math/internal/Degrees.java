package dev.copra.math.internal;

/**
 * Trigonometry in degrees. Unlike {@link Math#sin} it is exact at right angles and, being plain arithmetic, gives the
 * same bits on every platform.
 */
public final class Degrees {
    private static final double RADIANS = Math.PI / 180;
    private static final double[] QUARTER_SINES = {0, 1, 0, -1, 0};

    private Degrees() {}

    /** Makes {@code out} turn clockwise: {@code c} becomes the sine and {@code d} the cosine. The translation stays. */
    public static void rotation(double degrees, Matrix out) {
        double quarters = Math.floor(degrees * (1.0 / 90) + 0.5);
        double x = (degrees - quarters * 90) * RADIANS;
        double x2 = x * x;
        double x4 = x2 * x2;
        // Taylor series, good to 3e-8 within an eighth of a turn. The grouping lets the CPU overlap the terms.
        double sin = x * (1 - x2 * (1.0 / 6) + x4 * (1.0 / 120 - x2 * (1.0 / 5040) + x4 * (1.0 / 362_880)));
        double cos = 1 - x2 * 0.5 + x4 * (1.0 / 24 - x2 * (1.0 / 720) + x4 * (1.0 / 40_320));
        int quarter = (int) quarters & 3;
        double quarterSin = QUARTER_SINES[quarter];
        double quarterCos = QUARTER_SINES[quarter + 1];
        out.c = (float) (sin * quarterCos + cos * quarterSin);
        out.d = (float) (cos * quarterCos - sin * quarterSin);
        out.a = out.d;
        out.b = -out.c;
    }

    public static float tan(double degrees) {
        return (float) Math.tan(degrees * RADIANS);
    }
}
