package dev.copra.math;

/**
 * Arithmetic that games need and Java 17's {@link Math} lacks. None of it allocates.
 *
 * <p>A heading is in degrees, clockwise from straight up. So it is also the rotation that makes a picture which was
 * drawn pointing up point that way.
 */
public final class Maths {
    private Maths() {}

    /**
     * Returns the number from {@code min} to {@code max} that is nearest to {@code value}. NaN stays NaN.
     *
     * @throws IllegalArgumentException if {@code min} is above {@code max}, or either is NaN
     */
    public static float clamp(float value, float min, float max) {
        if (!(min <= max)) {
            throw new IllegalArgumentException(emptyRange(min, max));
        }
        return Math.max(min, Math.min(max, value));
    }

    /**
     * Returns the number from {@code min} to {@code max} that is nearest to {@code value}.
     *
     * @throws IllegalArgumentException if {@code min} is above {@code max}
     */
    public static int clamp(int value, int min, int max) {
        if (min > max) {
            throw new IllegalArgumentException(emptyRange(min, max));
        }
        return Math.max(min, Math.min(max, value));
    }

    /** Returns the heading of a displacement, from -180 to 180. That of no displacement is 0. */
    public static float headingOf(float x, float y) {
        // Adding zero turns -0 into 0, which atan2 would take for the opposite side.
        return (float) Math.toDegrees(Math.atan2(x + 0f, y + 0f));
    }

    /** Returns how far to the right a step of one unit along a heading goes. */
    public static float headingX(float degrees) {
        return (float) Math.sin(Math.toRadians(degrees));
    }

    /** Returns how far up a step of one unit along a heading goes. */
    public static float headingY(float degrees) {
        return (float) Math.cos(Math.toRadians(degrees));
    }

    private static String emptyRange(Number min, Number max) {
        return "There is no number from " + min + " to " + max + ". The order is value, min, max.";
    }
}
