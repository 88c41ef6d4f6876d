package dev.copra.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MathsTest {
    @ParameterizedTest
    @CsvSource({"-5, 1", "1, 1", "2, 2", "3, 3", "9, 3"})
    void clampGivesTheNearestNumberInTheRange(int value, int nearest) {
        assertThat(Maths.clamp(value, 1, 3)).isEqualTo(nearest);
        assertThat(Maths.clamp(value / 2f, 0.5f, 1.5f)).isEqualTo(nearest / 2f);
    }

    @Test
    void clampRefusesAnEmptyRangeAndDoesNotHideNan() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Maths.clamp(0, 10, 5))
                .withMessage("There is no number from 10 to 5. The order is value, min, max.");
        assertThatIllegalArgumentException().isThrownBy(() -> Maths.clamp(0f, 10, 5));
        assertThatIllegalArgumentException().isThrownBy(() -> Maths.clamp(0, Float.NaN, 5));
        assertThat(Maths.clamp(Float.NaN, 0, 1)).isNaN();
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 0", "2, 0, 90", "0, -2, 180", "-2, 0, -90", "3, 3, 45", "-3, -3, -135"})
    void headingsRunClockwiseFromStraightUp(float x, float y, float degrees) {
        float length = new Vec2(x, y).length();

        assertThat(Maths.headingOf(x, y)).isEqualTo(degrees);
        assertThat(Maths.headingX(degrees) * length).isCloseTo(x, within(1e-6f));
        assertThat(Maths.headingY(degrees) * length).isCloseTo(y, within(1e-6f));
    }

    @Test
    void noDisplacementHeadsUpWhateverTheSignsOfItsZeros() {
        assertThat(Maths.headingOf(-0f, -0f)).isZero();
    }
}
