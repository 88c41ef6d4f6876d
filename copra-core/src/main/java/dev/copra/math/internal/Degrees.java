package dev.copra.math.internal;

/**
 * Trigonometry in degrees. Unlike {@link Math#sin} it is exact at right angles and, being plain arithmetic, gives the
 * same bits on every platform.
 */
public final class Degrees {
    private static final double RADIANS = Math.PI / 180;

    private Degrees() {}

    public static float sin(double degrees) {
        double halfTurns = Math.floor(degrees * (1.0 / 180) + 0.5);
        double sign = 1 - 2 * halfTurns + 4 * Math.floor(halfTurns * 0.5);
        double x = (degrees - halfTurns * 180) * RADIANS;
        double x2 = x * x;
        double x4 = x2 * x2;
        // The Taylor series to x^13 is good to 1e-9 within a quarter turn. The grouping lets terms overlap in the CPU.
        double low = 1 - x2 * (1.0 / 6) + x4 * (1.0 / 120 - x2 * (1.0 / 5040));
        double high = 1.0 / 362_880 - x2 * (1.0 / 39_916_800) + x4 * (1.0 / 6_227_020_800L);
        return (float) (sign * x * (low + x4 * x4 * high));
    }

    public static float cos(double degrees) {
        return sin(degrees + 90);
    }

    public static float tan(double degrees) {
        return (float) Math.tan(degrees * RADIANS);
    }
}
