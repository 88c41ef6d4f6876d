package dev.copra.checks.soak;

import java.util.Arrays;

/**
 * One gauge's readings, evenly spaced through a stretch of play. The first quarter is for warming up, and each other is
 * judged by its lowest reading. A leak raises that twice running; a cache that fills, or a busy moment, does not.
 */
final class Trend {
    static final int QUARTERS = 4;

    final Gauge gauge;

    private final long[] readings;
    private int taken;

    /** Makes room for all the readings now, so that taking them does not move the heap. */
    Trend(Gauge gauge, int readingsInAQuarter) {
        this.gauge = gauge;
        readings = new long[QUARTERS * readingsInAQuarter];
    }

    void read() {
        readings[taken++] = gauge.value().getAsLong();
    }

    /** Returns the lowest reading of the last quarter. */
    long level() {
        return floor(3);
    }

    /** Returns the lesser of the two rises from quarter to quarter. */
    long growth() {
        return Math.min(floor(2) - floor(1), floor(3) - floor(2));
    }

    boolean isFlat() {
        return growth() <= gauge.allowance();
    }

    @Override
    public String toString() {
        return gauge.name() + " " + Arrays.toString(readings);
    }

    private long floor(int quarter) {
        int length = readings.length / QUARTERS;
        return Arrays.stream(readings, quarter * length, (quarter + 1) * length)
                .min()
                .orElseThrow();
    }
}
