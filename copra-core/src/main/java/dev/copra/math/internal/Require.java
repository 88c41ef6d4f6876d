package dev.copra.math.internal;

/** Argument checks. Messages are built in separate methods so that the checks inline into hot setters. */
public final class Require {
    private Require() {}

    public static float finite(float value, String name) {
        if (!(Math.abs(value) <= Float.MAX_VALUE)) {
            throw rejected(name, "a finite number", value);
        }
        return value;
    }

    /** Checks two numbers with one comparison. */
    @SuppressWarnings("IdentityBinaryExpression") // A number less itself is 0, unless it is infinite or NaN.
    public static void finite(float first, float second, String name) {
        if (!(first - first >= second - second)) {
            throw rejected(name, "a finite number", Float.isFinite(first) ? second : first);
        }
    }

    public static float notNegative(float value, String name) {
        if (!(value >= 0 && value <= Float.MAX_VALUE)) {
            throw rejected(name, "a finite number, 0 or more", value);
        }
        return value;
    }

    public static float positive(float value, String name) {
        if (!(value > 0 && value <= Float.MAX_VALUE)) {
            throw rejected(name, "a finite number above 0", value);
        }
        return value;
    }

    public static float within(float minimum, float maximum, float value, String name) {
        if (!(value >= minimum && value <= maximum)) {
            throw rejected(name, "from " + minimum + " to " + maximum, value);
        }
        return value;
    }

    public static int atLeast(int minimum, int value, String name) {
        if (value < minimum) {
            throw new IllegalArgumentException(name + " must be " + minimum + " or more, but is " + value + ".");
        }
        return value;
    }

    /** Checks a colour channel or an opacity. */
    public static int channel(int value, String name) {
        if (value >>> 8 != 0) {
            throw new IllegalArgumentException(name + " must be from 0 to 255, but is " + value + ".");
        }
        return value;
    }

    private static IllegalArgumentException rejected(String name, String expected, float value) {
        String hint = Float.isFinite(value) ? "" : " Look for a division by zero in the code that computed it.";
        return new IllegalArgumentException(name + " must be " + expected + ", but is " + value + "." + hint);
    }
}
