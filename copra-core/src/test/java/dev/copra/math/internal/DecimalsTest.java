package dev.copra.math.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class DecimalsTest {
    @Test
    void aBriefNumberLosesOnlyTheZerosAfterItsPoint() {
        assertThat(DoubleStream.of(0, 100, -0.0001, 0.1f, -12.3456, 9.9999, 1e20, Double.NaN)
                        .mapToObj(Decimals::brief))
                .containsExactly("0", "100", "0", "0.1", "-12.346", "10", "1.0E20", "NaN");
    }

    @Test
    void aFixedNumberKeepsItsPlaces() {
        assertThat(Decimals.fixed(3.05, 2)).isEqualTo("3.05");
        assertThat(Decimals.fixed(-2, 1)).isEqualTo("-2.0");
    }
}
