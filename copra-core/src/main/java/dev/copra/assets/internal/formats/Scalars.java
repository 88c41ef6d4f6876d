package dev.copra.assets.internal.formats;

import dev.copra.math.internal.Limit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads numbers and booleans from text, the same in every locale. */
final class Scalars {
    /** A double holds every whole number of this many digits. */
    static final int EXACT_DIGITS = 15;

    private Scalars() {}

    /** Returns a finite decimal number, which may have white space around it, or NaN for anything else. */
    static double number(String text) {
        if (!Limit.NUMBER.allows(text.length())) {
            return Double.NaN;
        }
        String number = text.trim();
        int length = number.length();
        boolean negative = length > 0 && number.charAt(0) == '-';
        int at = negative || (length > 0 && number.charAt(0) == '+') ? 1 : 0;
        double whole = 0;
        double divisor = 1;
        int digits = 0;
        boolean inFraction = false;
        for (; at < length; at++) {
            char c = number.charAt(at);
            if (c >= '0' && c <= '9') {
                whole = whole * 10 + (c - '0');
                divisor *= inFraction ? 10 : 1;
                digits++;
            } else if (c == '.' && !inFraction) {
                inFraction = true;
            } else {
                break;
            }
        }
        if (digits == 0 || (at < length && !isExponent(number, at))) {
            return Double.NaN;
        }
        if (at == length && digits <= EXACT_DIGITS) {
            // Both are exact, so the one division rounds correctly.
            return (negative ? -whole : whole) / divisor;
        }
        double parsed = Double.parseDouble(number);
        return Double.isInfinite(parsed) ? Double.NaN : parsed;
    }

    /** Returns a whole number with all its 64 bits, or null. */
    static @Nullable Long whole(String text) {
        double number = number(text);
        if (number != Math.rint(number)) {
            return null;
        }
        if (Math.abs(number) < 1e15) {
            return (long) number;
        }
        try {
            return Long.parseLong(text.trim());
        } catch (NumberFormatException e) {
            return null;
        }
    }

    static @Nullable Boolean truth(String text) {
        return switch (text.trim().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "1" -> true;
            case "false", "no", "0" -> false;
            default -> null;
        };
    }

    private static boolean isExponent(String number, int start) {
        if (number.charAt(start) != 'e' && number.charAt(start) != 'E') {
            return false;
        }
        int first = number.startsWith("-", start + 1) || number.startsWith("+", start + 1) ? start + 2 : start + 1;
        for (int at = first; at < number.length(); at++) {
            if (number.charAt(at) < '0' || number.charAt(at) > '9') {
                return false;
            }
        }
        return first < number.length();
    }
}
