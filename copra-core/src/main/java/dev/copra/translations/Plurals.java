package dev.copra.translations;

import java.math.BigDecimal;
import java.util.List;

/** Sorts numbers into the plural forms that Unicode names. A language that is not listed counts as English does. */
final class Plurals {
    static final List<String> FORMS = List.of("zero", "one", "two", "few", "many", "other");

    private static final String OTHER = "other";
    private static final int MILLION = 1_000_000;

    private Plurals() {}

    /** Returns the form for a number as it is shown, which is without trailing zeros. */
    static String formOf(BigDecimal number, Tag tag) {
        BigDecimal shown = number.abs().stripTrailingZeros();
        long whole = shown.longValue();
        if (shown.signum() == 0 || shown.scale() <= 0) {
            return ofWhole(whole, tag);
        }
        return ofFraction(whole, shown.remainder(BigDecimal.ONE).unscaledValue().longValue(), shown.scale(), tag);
    }

    private static String ofWhole(long n, Tag tag) {
        long last = n % 10;
        long lastTwo = n % 100;
        boolean endsInOne = last == 1 && lastTwo != 11;
        boolean endsInFew = last >= 2 && last <= 4 && (lastTwo < 12 || lastTwo > 14);
        boolean teen = lastTwo >= 11 && lastTwo <= 19;
        String millions = n != 0 && n % MILLION == 0 ? "many" : OTHER;
        return switch (tag.language()) {
            case "zh", "yue", "ja", "ko", "vi", "th", "id", "in", "ms", "my", "km", "lo" -> OTHER;
            case "hi", "bn", "fa", "gu", "kn", "am", "zu", "pa", "hy", "si" -> n <= 1 ? "one" : OTHER;
            case "fr", "pt" -> n == 1 || (n == 0 && !tag.region().equals("PT")) ? "one" : millions;
            case "es", "it", "ca" -> n == 1 ? "one" : millions;
            case "ru", "uk", "be" -> endsInOne ? "one" : endsInFew ? "few" : "many";
            case "pl" -> n == 1 ? "one" : endsInFew ? "few" : "many";
            case "hr", "sr", "bs" -> endsInOne ? "one" : endsInFew ? "few" : OTHER;
            case "cs", "sk" -> n == 1 ? "one" : n >= 2 && n <= 4 ? "few" : OTHER;
            case "sl" -> lastTwo == 1 ? "one" : lastTwo == 2 ? "two" : lastTwo == 3 || lastTwo == 4 ? "few" : OTHER;
            case "lt" -> teen || last == 0 ? OTHER : last == 1 ? "one" : "few";
            case "lv" -> teen || last == 0 ? "zero" : last == 1 ? "one" : OTHER;
            case "ro" -> n == 1 ? "one" : n == 0 || (lastTwo >= 1 && lastTwo <= 19) ? "few" : OTHER;
            case "is", "mk" -> endsInOne ? "one" : OTHER;
            case "fil", "tl" -> last == 4 || last == 6 || last == 9 ? OTHER : "one";
            case "he", "iw" -> n == 1 ? "one" : n == 2 ? "two" : OTHER;
            case "ar" -> n <= 2 ? FORMS.get((int) n) : lastTwo > 10 ? "many" : lastTwo >= 3 ? "few" : OTHER;
            case "ga" -> n == 0 || n > 10 ? OTHER : n <= 2 ? FORMS.get((int) n) : n <= 6 ? "few" : "many";
            case "cy" -> n <= 3 ? FORMS.get((int) n) : n == 6 ? "many" : OTHER;
            default -> n == 1 ? "one" : OTHER;
        };
    }

    /** Takes the digits before the point, and the {@code places} digits after it, each as a number. */
    private static String ofFraction(long whole, long fraction, int places, Tag tag) {
        return switch (tag.language()) {
            case "hi", "bn", "fa", "gu", "kn", "am", "zu", "he", "iw" -> whole == 0 ? "one" : OTHER;
            case "fr", "pt", "hy", "da" -> whole <= 1 && !tag.region().equals("PT") ? "one" : OTHER;
            case "si" -> whole == 0 && fraction == 1 ? "one" : OTHER;
            case "cs", "sk", "lt" -> "many";
            case "sl", "ro" -> "few";
            case "hr", "sr", "bs", "is", "mk", "fil", "tl" -> ofWhole(fraction, tag);
            case "lv" -> places == 2 ? ofWhole(fraction, tag) : fraction % 10 == 1 ? "one" : OTHER;
            default -> OTHER;
        };
    }
}
