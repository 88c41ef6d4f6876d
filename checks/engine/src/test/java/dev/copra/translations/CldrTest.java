package dev.copra.translations;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the engine's small tables to Unicode's locale data, as ICU4J has it. */
class CldrTest {
    @Test
    void everyLanguageCountsAsUnicodeSays() {
        List<BigDecimal> numbers = new ArrayList<>();
        IntStream.rangeClosed(0, 225).forEach(n -> numbers.add(BigDecimal.valueOf(n)));
        IntStream.rangeClosed(0, 225).forEach(n -> numbers.add(BigDecimal.valueOf(n, 2)));
        IntStream.rangeClosed(0, 115).forEach(n -> numbers.add(BigDecimal.valueOf(n, 3)));
        IntStream.of(1000, 20_000, 21_000, 40_000, 100_000, 200_000, 1_000_000, 1_000_001, 1_100_000, 2_000_000)
                .forEach(n -> numbers.add(BigDecimal.valueOf(n)));
        List<String> wrong = new ArrayList<>();
        ULocale[] locales = PluralRules.getAvailableULocales();
        for (ULocale locale : locales) {
            PluralRules rules = PluralRules.forLocale(locale);
            Tag tag = Tag.parse(locale.toLanguageTag());
            numbers.stream()
                    .filter(n -> !tag.language().equals("root"))
                    .filter(n -> !Plurals.formOf(n, tag).equals(formOf(n.stripTrailingZeros(), rules)))
                    .findFirst()
                    .ifPresent(n -> wrong.add(locale + " at " + n));
        }

        assertThat(locales).hasSizeGreaterThan(200);
        assertThat(wrong).isEmpty();
    }

    @Test
    void numbersTakeTheMarksThatUnicodeGives() {
        String tags = "af ar az be bg bn bs ca cs cy da de de-AT de-CH de-LI el en eo es es-419 es-MX es-PE es-US et eu"
                + " fa fi fil fo fr fr-CA fr-CH ga gl he hi hr hu hy id is it it-CH ja jv ka kk ko ky lb lo lt lv mk ms"
                + " nb nl nn pl pt pt-AO pt-BR pt-PT ro ru sk sl sq sr su sv sw tg th tk tr tt uk ur uz vi zh";
        for (String tag : tags.split(" ", -1)) {
            var marks = DecimalFormatSymbols.getInstance(ULocale.forLanguageTag(tag + "-u-nu-latn"));
            var written = new StringBuilder();
            NumberStyle.PLAIN.append(new BigDecimal("12345.6"), Tag.parse(tag), written);

            // Many fonts lack the narrow no-break space.
            char thousands = marks.getGroupingSeparator() == '\u202F' ? '\u00A0' : marks.getGroupingSeparator();
            assertThat(written).as(tag).hasToString("12" + thousands + "345" + marks.getDecimalSeparator() + "6");
        }
    }

    @SuppressWarnings("deprecation") // From a double alone, ICU misreads the digits of such numbers as 1.001.
    private static String formOf(BigDecimal number, PluralRules rules) {
        int places = Math.max(0, number.scale());
        long fraction = number.remainder(BigDecimal.ONE).movePointRight(places).longValue();
        return rules.select(new PluralRules.FixedDecimal(number.doubleValue(), places, fraction));
    }
}
