package dev.copra.sheets.internal;

import dev.copra.assets.DataValue;
import java.util.Arrays;

/** Reads the numbers that a plist writes into a string, as in {@code {{2,2},{51,109}}} or {@code 4 6 7}. */
final class Numbers {
    /** A whole number of this many digits is exact as a float. */
    private static final int EXACT_DIGITS = 7;

    private static final int USUAL_COUNT = 4;

    private Numbers() {}

    static float[] exactly(int count, DataValue value) {
        float[] numbers = in(value);
        if (numbers.length != count) {
            throw value.error("\"" + value.asString() + "\" must hold " + count + " numbers.");
        }
        return numbers;
    }

    static float[] in(DataValue value) {
        String text = value.asString();
        float[] numbers = new float[USUAL_COUNT];
        int count = 0;
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            if (c <= ' ' || c == ',' || c == '{' || c == '}') {
                if (at > start) {
                    numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, count * 2);
                    numbers[count++] = parse(text, start, at, value);
                }
                start = at + 1;
            }
        }
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    private static float parse(String text, int from, int until, DataValue value) {
        int whole = 0;
        int at = from;
        while (at < until && at - from < EXACT_DIGITS && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            whole = whole * 10 + text.charAt(at++) - '0';
        }
        if (at == until) {
            return whole;
        }
        String word = text.substring(from, until);
        float number;
        try {
            number = Float.parseFloat(word);
        } catch (NumberFormatException e) {
            number = Float.NaN;
        }
        if (!Float.isFinite(number)) {
            throw value.error("\"" + word + "\" is not a number.");
        }
        return number;
    }
}
