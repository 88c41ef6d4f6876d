package dev.copra.sheets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the frames that are named as a series, such as {@code run_01.png}, {@code run 2.aseprite} or {@code run#3}. */
final class Numbering {
    private static final String SEPARATORS = " _-#/.";
    private static final int MOST_DIGITS = 18;

    private Numbering() {}

    /** Returns the names that are a prefix and a number, in the order of their numbers. */
    static List<String> series(String prefix, List<String> names) {
        List<String> series = new ArrayList<>();
        for (String name : names) {
            if (numberIn(name, prefix) >= 0) {
                series.add(name);
            }
        }
        series.sort(Comparator.comparingLong(name -> numberIn(name, prefix)));
        return series;
    }

    /** Returns the number after the prefix and perhaps a separator, if at most an extension follows it, or else -1. */
    private static long numberIn(String name, String prefix) {
        if (name.length() <= prefix.length() || !name.startsWith(prefix)) {
            return -1;
        }
        int first = prefix.length() + (SEPARATORS.indexOf(name.charAt(prefix.length())) < 0 ? 0 : 1);
        int end = first;
        while (end < name.length() && name.charAt(end) >= '0' && name.charAt(end) <= '9') {
            end++;
        }
        boolean numbered = end > first && end - first <= MOST_DIGITS;
        return numbered && (end == name.length() || end == name.lastIndexOf('.'))
                ? Long.parseLong(name.substring(first, end))
                : -1;
    }
}
