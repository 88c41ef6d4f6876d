package dev.copra.ui;

/** Checks of arguments. */
final class Checks {
    private Checks() {}

    static float finite(float value, String name) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("The " + name + " must be a finite number, not " + value + ".");
        }
        return value;
    }

    static float notNegative(float value, String name) {
        if (finite(value, name) < 0) {
            throw new IllegalArgumentException("The " + name + " must be 0 or more, not " + value + ".");
        }
        return value;
    }

    static int index(int index, int count, String name) {
        if (index < 0 || index >= count) {
            throw new IndexOutOfBoundsException(
                    "There is no " + name + " " + index + ": there are " + count + ", numbered from 0.");
        }
        return index;
    }

    static float positive(float value, String name) {
        if (finite(value, name) <= 0) {
            throw new IllegalArgumentException("The " + name + " must be more than 0, not " + value + ".");
        }
        return value;
    }
}
