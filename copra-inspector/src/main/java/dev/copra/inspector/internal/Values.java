package dev.copra.inspector.internal;

import dev.copra.math.Color;
import dev.copra.math.internal.Decimals;
import java.util.Locale;

/** Reads what is typed into the property sheet. */
final class Values {
    private Values() {}

    /** @throws IllegalArgumentException with a sentence for the developer */
    static float parseNumber(String text, Property.Scale scale) {
        String number = text.trim().replace(',', '.');
        if (!number.matches("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)")) {
            throw new IllegalArgumentException("Type a number, such as 12 or -0.5.");
        }
        double value = Double.parseDouble(number);
        if (!((float) value >= scale.least() && (float) value <= scale.most())) {
            throw new IllegalArgumentException("Type a number from " + Decimals.brief(scale.least()) + " to "
                    + Decimals.brief(scale.most()) + ".");
        }
        if (scale.whole() && value != Math.rint(value)) {
            throw new IllegalArgumentException("Type a whole number.");
        }
        return (float) value;
    }

    /** @throws IllegalArgumentException with a sentence for the developer */
    static Color parseColor(String text) {
        String digits = text.trim();
        if (!digits.matches("#?[0-9a-fA-F]{6}")) {
            throw new IllegalArgumentException("Type six hexadecimal digits, such as #FF8800.");
        }
        return Color.rgb(Integer.parseInt(digits.substring(digits.length() - 6), 16));
    }

    static String of(Color color) {
        int rgb = color.red() << 16 | color.green() << 8 | color.blue();
        return "#" + Integer.toHexString(1 << 24 | rgb).substring(1).toUpperCase(Locale.ROOT);
    }
}
