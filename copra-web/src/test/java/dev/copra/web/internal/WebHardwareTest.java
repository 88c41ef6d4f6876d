package dev.copra.web.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.platform.internal.PlatformEvent;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebHardwareTest {
    /** A quarter turn anticlockwise puts the device's own right edge on top, so its x axis takes the weight. */
    @ParameterizedTest
    @CsvSource({"0, 0, 9.8", "90, 9.8, 0", "180, 0, -9.8", "270, -9.8, 0", "-90, -9.8, 0"})
    void anUprightScreenReadsStraightDownHoweverItIsTurned(int degrees, double x, double y) {
        PlatformEvent.Tilt tilt = WebHardware.toTilt(x, y, 0, degrees);

        assertThat(new float[] {tilt.x(), tilt.y(), tilt.z()}).containsExactly(new float[] {0, -1, 0}, within(0.01f));
    }

    /** After that turn the device's own top edge is on the left. */
    @ParameterizedTest
    @CsvSource({"0, -9.8, 0", "90, 0, 9.8"})
    void loweringTheScreensRightEdgeReadsAsRight(int degrees, double x, double y) {
        assertThat(WebHardware.toTilt(x, y, 0, degrees).x()).isCloseTo(1, within(0.01f));
    }
}
