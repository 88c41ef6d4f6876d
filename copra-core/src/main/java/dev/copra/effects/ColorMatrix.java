package dev.copra.effects;

import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Require;

/** An immutable recipe that makes each of red, green, blue and alpha from all four and a constant, all from 0 to 1. */
public final class ColorMatrix {
    private static final int ROWS = 4;
    private static final int COLUMNS = 5;

    // How bright each primary looks, by ITU-R BT.709.
    private static final float RED = 0.2126f;
    private static final float GREEN = 0.7152f;
    private static final float BLUE = 0.0722f;

    private final float[] values;

    private ColorMatrix(float... values) {
        this.values = values;
    }

    /** Takes four rows of five numbers, as Android, Flash and SVG do, with the constants from 0 to 1. */
    public static ColorMatrix of(float... rows) {
        if (rows.length != ROWS * COLUMNS) {
            throw new IllegalArgumentException("A colour matrix has 4 rows of 5 numbers, but got " + rows.length + ".");
        }
        for (float value : rows) {
            Require.finite(value, "Each number of a colour matrix");
        }
        return new ColorMatrix(rows.clone());
    }

    /** Gives grey at 0, no change at 1, and stronger colours above. */
    public static ColorMatrix saturation(float amount) {
        float red = RED * (1 - amount);
        float green = GREEN * (1 - amount);
        float blue = BLUE * (1 - amount);
        return ofColors(0, red + amount, green, blue, red, green + amount, blue, red, green, blue + amount);
    }

    public static ColorMatrix grayscale() {
        return saturation(0);
    }

    public static ColorMatrix sepia() {
        return ofColors(0, 0.393f, 0.769f, 0.189f, 0.349f, 0.686f, 0.168f, 0.272f, 0.534f, 0.131f);
    }

    public static ColorMatrix invert() {
        return ofColors(1, -1, 0, 0, 0, -1, 0, 0, 0, -1);
    }

    /** Adds to each channel: 1 gives white, as for a flash when hit, and -1 black. */
    public static ColorMatrix brightness(float change) {
        return ofColors(change, 1, 0, 0, 0, 1, 0, 0, 0, 1);
    }

    /** Gives flat grey at 0, no change at 1, and more contrast above. */
    public static ColorMatrix contrast(float amount) {
        return ofColors((1 - amount) / 2, amount, 0, 0, 0, amount, 0, 0, 0, amount);
    }

    /** Turns the colour wheel: 120 degrees takes red to green. */
    public static ColorMatrix hue(float degrees) {
        Matrix turn = new Matrix();
        Degrees.rotation(Require.finite(degrees, "degrees"), turn);
        float shared = (1 - turn.d) / 3;
        float twist = turn.c / (float) Math.sqrt(3);
        float own = shared + turn.d;
        float ahead = shared + twist;
        float behind = shared - twist;
        return ofColors(0, own, behind, ahead, ahead, own, behind, behind, ahead, own);
    }

    /** Fades a group as one picture, so that its parts do not show through one another. */
    public static ColorMatrix opacity(float amount) {
        return of(1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, amount, 0);
    }

    /** Returns the matrix that applies this one and then another. */
    public ColorMatrix then(ColorMatrix next) {
        float[] product = new float[ROWS * COLUMNS];
        for (int row = 0; row < ROWS; row++) {
            product[row * COLUMNS + ROWS] = next.at(row, ROWS);
            for (int column = 0; column < COLUMNS; column++) {
                for (int channel = 0; channel < ROWS; channel++) {
                    product[row * COLUMNS + column] += next.at(row, channel) * at(channel, column);
                }
            }
        }
        return new ColorMatrix(product);
    }

    float at(int row, int column) {
        return values[row * COLUMNS + column];
    }

    /** Leaves alpha alone, and takes three rows of three numbers. */
    private static ColorMatrix ofColors(float offset, float... rows) {
        float[] values = new float[ROWS * COLUMNS];
        for (int row = 0; row < 3; row++) {
            System.arraycopy(rows, 3 * row, values, row * COLUMNS, 3);
            values[row * COLUMNS + ROWS] = offset;
        }
        values[3 * COLUMNS + 3] = 1;
        return of(values);
    }
}
