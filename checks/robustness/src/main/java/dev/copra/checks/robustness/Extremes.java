package dev.copra.checks.robustness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts extreme values in the place of a text's numbers. A fuzzer changes digits one by one, and seldom gets to these. */
final class Extremes {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w#.])-?\\d+(\\.\\d+)?(?![\\w.])");
    private static final List<String> VALUES =
            List.of("0", "-1", "1e-40", "9999", "1000000", "2147483647", "-2147483648", "3e38");

    private Extremes() {}

    /** Returns a copy for each value in each place, and nothing for a binary file. */
    static List<byte[]> of(byte[] seed) {
        String text = new String(seed, ISO_8859_1);
        List<byte[]> copies = new ArrayList<>();
        Set<String> places = new TreeSet<>();
        for (Matcher number = NUMBER.matcher(text); text.indexOf(0) < 0 && number.find(); ) {
            String before = text.substring(0, number.start());
            // Places with the same words before them, as in a list of cells, count as one.
            if (places.add(before.substring(Math.max(0, before.length() - 16)).replaceAll("[\\d,\\s]", ""))) {
                String after = text.substring(number.end());
                VALUES.forEach(value -> copies.add((before + value + after).getBytes(ISO_8859_1)));
            }
        }
        return copies;
    }
}
