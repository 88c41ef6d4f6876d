package dev.copra.platform.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.platform.internal.PlatformEvent.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClockWatchTest {
    private final List<PlatformEvent> posted = new ArrayList<>();
    private double millis;
    private int offset = 60;
    private final ClockWatch watch = new ClockWatch(() -> millis, at -> offset, posted::add);

    @Test
    void eachMinuteIsPostedOnceWhicheverWayTheClockMoves() {
        for (double time : new double[] {0, 16, 59_999, 60_000, 60_016, 600_000, -1}) {
            millis = time;
            watch.poll();
        }

        assertThat(posted).containsExactly(new Clock(0, 60), new Clock(1, 60), new Clock(10, 60), new Clock(-1, 60));
    }

    @Test
    void aReportTellsOfANewZoneWithinTheMinute() {
        watch.poll();
        offset = -210;
        watch.report();
        watch.poll();

        assertThat(posted).containsExactly(new Clock(0, 60), new Clock(0, -210));
    }
}
