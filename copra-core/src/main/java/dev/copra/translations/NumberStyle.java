package dev.copra.translations;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** How a number is written. It is the engine's own, because each platform's formatter gives different text. */
record NumberStyle(String prefix, String suffix, int leastDigits, int leastPlaces, int mostPlaces, boolean grouped) {
    static final NumberStyle PLAIN = new NumberStyle("", "", 1, 0, 3, true);

    private static final String PATTERN_CHARACTERS = "#0,.";
    private static final int GROUP = 3;

    /** Reads a style's name, or a pattern such as {@code 0.00}, {@code 000} or {@code #,##0 m}. */
    static NumberStyle of(String style) {
        return switch (style.trim().toLowerCase(Locale.ROOT)) {
            case "" -> PLAIN;
            case "integer" -> of("#,##0");
            case "percent" -> of("#,##0%");
            case "currency" -> of("#,##0.00");
            default -> ofPattern(style);
        };
    }

    private static NumberStyle ofPattern(String pattern) {
        int from = 0;
        while (from < pattern.length() && PATTERN_CHARACTERS.indexOf(pattern.charAt(from)) < 0) {
            from++;
        }
        int until = from;
        while (until < pattern.length() && PATTERN_CHARACTERS.indexOf(pattern.charAt(until)) >= 0) {
            until++;
        }
        String digits = pattern.substring(from, until);
        int point = digits.indexOf('.');
        String whole = point < 0 ? digits : digits.substring(0, point);
        String places = point < 0 ? "" : digits.substring(point + 1);
        // After a semicolon comes a pattern for negative numbers, which here always take a minus sign.
        String suffix = pattern.substring(until).split(";", -1)[0];
        return new NumberStyle(
                pattern.substring(0, from), suffix, zeros(whole), zeros(places), places.length(), whole.contains(","));
    }

    private static int zeros(String digits) {
        return digits.length() - digits.replace("0", "").length();
    }

    /** Returns a number as it will be shown. */
    BigDecimal round(BigDecimal number) {
        boolean percent = prefix.contains("%") || suffix.contains("%");
        return (percent ? number.movePointRight(2) : number).setScale(mostPlaces, RoundingMode.HALF_EVEN);
    }

    void append(BigDecimal number, Tag tag, StringBuilder out) {
        BigDecimal rounded = round(number);
        String digits = rounded.abs().unscaledValue().toString();
        int wholeDigits = Math.max(digits.length() - mostPlaces, Math.max(1, leastDigits));
        digits = "0".repeat(wholeDigits + mostPlaces - digits.length()) + digits;
        int end = digits.length();
        while (end > wholeDigits + leastPlaces && digits.charAt(end - 1) == '0') {
            end--;
        }
        String marks = marksOf(tag);
        out.append(rounded.signum() < 0 ? "-" : "").append(prefix);
        for (int i = 0; i < end; i++) {
            if (i == wholeDigits) {
                out.append(marks.charAt(1));
            } else if (grouped && i > 0 && i < wholeDigits && (wholeDigits - i) % GROUP == 0) {
                out.append(marks.charAt(0));
            }
            out.append(digits.charAt(i));
        }
        out.append(suffix);
    }

    /** Returns the mark between thousands, then the decimal mark. */
    private static String marksOf(Tag tag) {
        return switch (tag.language() + "-" + tag.region()) {
            case "es-419", "es-MX", "es-US", "es-CU", "es-DO", "es-GT", "es-HN", "es-NI", "es-PA" -> ",.";
            case "es-PE", "es-PR", "es-SV" -> ",.";
            case "de-CH", "de-LI", "it-CH" -> "'.";
            case "fr-CH" -> "',";
            case "de-AT", "es-CR", "pt-PT", "pt-AO", "pt-MZ" -> "\u00A0,";
            default -> marksOf(tag.language());
        };
    }

    private static String marksOf(String language) {
        return switch (language) {
            case "de", "es", "it", "pt", "nl", "tr", "id", "in", "da", "el", "ro", "vi", "ca", "is" -> ".,";
            case "hr", "sr", "bs", "sl", "mk", "az", "eu", "fo", "lb", "lo", "jv", "su" -> ".,";
            case "fr", "ru", "uk", "be", "pl", "cs", "sk", "bg", "hu", "kk", "hy", "ka" -> "\u00A0,";
            case "sv", "nb", "nn", "no", "fi", "et", "lv", "lt" -> "\u00A0,";
            case "af", "eo", "gl", "ky", "sq", "tg", "tk", "tt", "uz" -> "\u00A0,";
            default -> ",.";
        };
    }
}
