package dev.copra.checks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TrendTest {
    @Test
    void aSteadyRiseIsALeakOnceItPassesTheAllowance() {
        assertThat(trend(2, 0, 1, 2, 3, 4, 5, 6, 7).isFlat()).isTrue();
        assertThat(trend(1, 0, 1, 2, 3, 4, 5, 6, 7).isFlat()).isFalse();
    }

    @Test
    void warmingUpACacheThatFillsOnceAndBusyMomentsAreFlat() {
        assertThat(trend(0, 0, 5, 9, 9, 9, 9, 9, 9).isFlat()).isTrue();
        assertThat(trend(0, 1, 1, 1, 1, 1, 1, 9, 9).isFlat()).isTrue();
        assertThat(trend(0, 1, 1, 1, 2, 1, 5, 9, 1).isFlat()).isTrue();
    }

    @Test
    void busyMomentsDoNotHideALeak() {
        Trend trend = trend(0, 99, 0, 99, 10, 20, 99, 35, 36);

        assertThat(trend.growth()).isEqualTo(10);
        assertThat(trend.level()).isEqualTo(35);
    }

    private static Trend trend(long allowance, long... readings) {
        var gauge = new Gauge("test", allowance, LongStream.of(readings).iterator()::nextLong);
        var trend = new Trend(gauge, readings.length / Trend.QUARTERS);
        LongStream.of(readings).forEach(reading -> trend.read());
        return trend;
    }
}
