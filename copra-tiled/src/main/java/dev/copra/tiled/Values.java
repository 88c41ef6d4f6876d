package dev.copra.tiled;

import dev.copra.math.Color;
import org.jspecify.annotations.Nullable;

/** Reads the values that Tiled writes as text. */
final class Values {
    private static final int MAX_QUOTED = 40;

    private Values() {}

    /** Returns the number that a text spells in decimal, or NaN if it spells none that fits a float. */
    static double number(String text) {
        String digits = text.trim();
        if (digits.isEmpty() || !consistsOf(digits, "0123456789+-.eE")) {
            return Double.NaN;
        }
        try {
            double number = Double.parseDouble(digits);
            return Math.abs(number) <= Float.MAX_VALUE ? number : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** Reads {@code #RRGGBB} or {@code #AARRGGBB}, with or without the sign. Anything else gives null. */
    static @Nullable Color color(String text) {
        String digits = text.startsWith("#") ? text.substring(1) : text;
        int alphaDigits = digits.length() - 6;
        if ((alphaDigits != 0 && alphaDigits != 2) || !consistsOf(digits, "0123456789abcdefABCDEF")) {
            return null;
        }
        Color opaque = Color.rgb(Integer.parseInt(digits.substring(alphaDigits), 16));
        return alphaDigits == 0 ? opaque : opaque.withAlpha(Integer.parseInt(digits.substring(0, 2), 16));
    }

    /** Returns text from a file as a message should show it. */
    static String quoted(String text) {
        return '"' + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + '"';
    }

    private static boolean consistsOf(String text, String characters) {
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
