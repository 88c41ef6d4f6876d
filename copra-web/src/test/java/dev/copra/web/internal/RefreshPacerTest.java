package dev.copra.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefreshPacerTest {
    @ParameterizedTest(name = "a cap of {1} at {0} Hz takes {2} refreshes a frame")
    @CsvSource({
        "60, 0, 1",
        "144, 0, 1",
        "60, 60, 1",
        "59.94, 60, 1",
        "60, 30, 2",
        "90, 60, 2",
        "120, 60, 2",
        "144, 60, 3",
        "240, 60, 4"
    })
    void gapsAreEvenThoughTheClockIsRoundedToMilliseconds(double hertz, int cap, int refreshesPerFrame) {
        var pacer = new RefreshPacer();
        pacer.setFrameInterval(cap == 0 ? 0 : 1.0 / cap);
        List<Integer> gaps = new ArrayList<>();
        int previous = 0;
        for (int refresh = 1; refresh <= 60 * hertz; refresh++) {
            if (pacer.isDue(Math.floor(refresh * 1000 / hertz))) {
                if (refresh > hertz) {
                    gaps.add(refresh - previous);
                }
                previous = refresh;
            }
        }

        assertThat(gaps.stream().distinct()).containsExactly(refreshesPerFrame);
    }
}
