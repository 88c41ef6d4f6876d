package dev.copra.physics;

import dev.copra.math.Vec2;

/** Argument checks. One NaN let into the solver would spread to every body that it touches. */
final class Check {
    private Check() {}

    static float finite(float value, String name) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("The " + name + " must be a finite number, but is " + value + ".");
        }
        return value;
    }

    static void finite(float x, float y, String name) {
        finite(x, name);
        finite(y, name);
    }

    static Vec2 point(float x, float y, String name) {
        finite(x, y, name);
        return new Vec2(x, y);
    }

    static Vec2 direction(float x, float y, String name) {
        if (x == 0 && y == 0) {
            throw new IllegalArgumentException("The " + name + " needs a direction, but is (0, 0).");
        }
        return point(x, y, name);
    }

    static float notNegative(float value, String name) {
        if (finite(value, name) < 0) {
            throw new IllegalArgumentException("The " + name + " must be 0 or more, but is " + value + ".");
        }
        return value;
    }

    static float positive(float value, String name) {
        if (finite(value, name) <= 0) {
            throw new IllegalArgumentException("The " + name + " must be more than 0, but is " + value + ".");
        }
        return value;
    }

    static void range(float least, float most, String name) {
        finite(least, most, name);
        if (least > most) {
            throw new IllegalArgumentException(
                    "The " + name + " runs from " + least + " down to " + most + ". Give the lower end first.");
        }
    }
}
