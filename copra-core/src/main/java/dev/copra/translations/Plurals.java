package dev.copra.translations;

import java.math.BigDecimal;
import java.util.List;

/** Sorts numbers into the plural forms of Unicode's CLDR 49. A language that is not listed counts as English does. */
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
            case "zh", "yue", "ja", "ko", "th", "id", "in", "ms", "my", "km", "lo", "jv", "jw", "su", "bo" -> OTHER;
            case "bm", "dz", "hnj", "ig", "ii", "jbo", "kde", "kea", "lkt", "nqo", "osa", "sah", "ses" -> OTHER;
            case "sg", "to", "tpi", "wo", "yo" -> OTHER;
            case "hi", "bn", "fa", "gu", "kn", "am", "zu", "vi", "as", "doi", "kok", "pcm", "tg" -> oneIf(n <= 1);
            case "pa", "hy", "si", "ff", "kab", "ak", "bho", "csw", "guw", "ln", "mg", "nso" -> oneIf(n <= 1);
            case "ti", "wa" -> oneIf(n <= 1);
            case "tzm" -> oneIf(n <= 1 || (n >= 11 && n <= 99));
            case "is", "mk" -> oneIf(endsInOne);
            case "fil", "tl", "ceb" -> oneIf(last != 4 && last != 6 && last != 9);
            case "fr", "pt" -> n == 1 || (n == 0 && !isEuropeanPortuguese(tag)) ? "one" : millions;
            case "es", "it", "ca", "gl", "lld", "scn", "vec" -> n == 1 ? "one" : millions;
            case "ru", "uk", "be" -> endsInOne ? "one" : endsInFew ? "few" : "many";
            case "pl" -> n == 1 ? "one" : endsInFew ? "few" : "many";
            case "hr", "sr", "bs", "sh" -> endsInOne ? "one" : endsInFew ? "few" : OTHER;
            case "cs", "sk" -> n >= 2 && n <= 4 ? "few" : oneIf(n == 1);
            case "sl", "dsb", "hsb" -> lastTwo == 3 || lastTwo == 4 ? "few" : oneOrTwo(lastTwo);
            case "lt" -> teen || last == 0 ? OTHER : last == 1 ? "one" : "few";
            case "sgs" -> teen || last == 0 ? OTHER : last == 1 ? "one" : n == 2 ? "two" : "few";
            case "lv", "prg" -> teen || last == 0 ? "zero" : oneIf(last == 1);
            case "ro", "mo" -> n == 1 ? "one" : n == 0 || (lastTwo >= 1 && lastTwo <= 19) ? "few" : OTHER;
            case "he", "iw", "iu", "naq", "sat", "se", "sma", "smi", "smj", "smn", "sms" -> oneOrTwo(n);
            case "blo", "cv", "ksh", "lag" -> n == 0 ? "zero" : oneIf(n == 1);
            case "shi" -> n <= 1 ? "one" : n <= 10 ? "few" : OTHER;
            case "ar", "ars" -> n <= 2 ? FORMS.get((int) n) : lastTwo > 10 ? "many" : lastTwo >= 3 ? "few" : OTHER;
            case "mt" -> teen ? "many" : n == 0 || (lastTwo >= 3 && lastTwo <= 10) ? "few" : oneOrTwo(n);
            case "ga" -> n > 10 || n <= 2 ? oneOrTwo(n) : n <= 6 ? "few" : "many";
            case "gd" -> n == 0 || n > 19 ? OTHER : last == 1 || last == 2 ? oneOrTwo(last) : "few";
            case "gv" -> n % 20 == 0 ? "few" : oneOrTwo(last);
            case "cy" -> n <= 3 ? FORMS.get((int) n) : n == 6 ? "many" : OTHER;
            case "br" -> ofBreton(last, lastTwo / 10, millions);
            case "kw" -> ofCornish(n);
            default -> oneIf(n == 1);
        };
    }

    /** Takes the digits before the point, and the {@code places} digits after it, each as a number. */
    private static String ofFraction(long whole, long fraction, int places, Tag tag) {
        return switch (tag.language()) {
            case "hi", "bn", "fa", "gu", "kn", "am", "zu", "vi", "as", "doi", "kok", "pcm", "tg" -> oneIf(whole == 0);
            case "he", "iw", "shi" -> oneIf(whole == 0);
            case "fr", "pt", "hy", "da", "ff", "kab", "lag" -> oneIf(whole <= 1 && !isEuropeanPortuguese(tag));
            case "si" -> oneIf(whole == 0 && fraction == 1);
            case "cs", "sk", "lt", "sgs", "gv" -> "many";
            case "sl", "ro", "mo" -> "few";
            case "hr", "sr", "bs", "sh", "is", "mk", "fil", "tl", "ceb", "dsb", "hsb" -> ofWhole(fraction, tag);
            case "lv", "prg" -> places == 2 ? ofWhole(fraction, tag) : oneIf(fraction % 10 == 1);
            default -> OTHER;
        };
    }

    private static String ofBreton(long last, long tens, String millions) {
        if (tens == 1 || tens == 7 || tens == 9) {
            return OTHER;
        }
        return last == 0 ? millions : last == 3 || last == 4 || last == 9 ? "few" : oneOrTwo(last);
    }

    /** Cornish counts in twenties, and takes a round number of thousands or hundred thousands as two of them. */
    private static String ofCornish(long n) {
        if (n <= 1) {
            return FORMS.get((int) n);
        }
        long thousands = n % 1000 == 0 ? n / 1000 % 100 : 0;
        if (n % 20 == 2 || (thousands > 0 && (thousands < 20 || thousands % 20 == 0)) || n % MILLION == 100_000) {
            return "two";
        }
        return n % 20 == 3 ? "few" : n % 20 == 1 ? "many" : OTHER;
    }

    private static String oneIf(boolean singular) {
        return singular ? "one" : OTHER;
    }

    private static String oneOrTwo(long n) {
        return n == 2 ? "two" : oneIf(n == 1);
    }

    private static boolean isEuropeanPortuguese(Tag tag) {
        return tag.language().equals("pt") && tag.region().equals("PT");
    }
}
