package dev.copra.bench;

import java.util.Arrays;
import java.util.stream.IntStream;

final class Statistics {
    private Statistics() {}

    static double median(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** Returns the smallest value that at least {@code percent} of them do not exceed. */
    static double percentile(double[] values, int percent) {
        return Arrays.stream(values).sorted().toArray()[(values.length * percent + 99) / 100 - 1];
    }

    /** Divides round by round, which cancels the machine's slow drifts. */
    static double[] ratios(double[] dividends, double[] divisors) {
        return IntStream.range(0, divisors.length)
                .mapToDouble(round -> dividends[round] / divisors[round])
                .toArray();
    }
}
