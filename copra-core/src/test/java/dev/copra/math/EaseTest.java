package dev.copra.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for all curves. The conformance vectors check their shapes. */
class EaseTest {
    static List<Named<Ease>> curves() throws IllegalAccessException {
        List<Named<Ease>> curves = new ArrayList<>(List.of(
                Named.of("in", Ease.in(2.5f)),
                Named.of("out", Ease.out(2.5f)),
                Named.of("inOut", Ease.inOut(2.5f)),
                Named.of("elasticOut", Ease.elasticOut(0.45f)),
                Named.of("bezier", Ease.bezier(0, -0.5f, 1.2f, 1))));
        for (Field constant : Ease.class.getFields()) {
            curves.add(Named.of(constant.getName(), (Ease) constant.get(null)));
        }
        return curves;
    }

    @ParameterizedTest
    @MethodSource("curves")
    void bothEndsAreExactInBothDirections(Ease curve) {
        for (Ease ease : List.of(curve, curve.reversed())) {
            assertThat(ease.apply(0)).isCloseTo(0, within(0f));
            assertThat(ease.apply(1)).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @MethodSource("curves")
    void reversingTwiceGivesTheSameCurve(Ease curve) {
        assertThat(curve.reversed().reversed().apply(0.3f)).isEqualTo(curve.apply(0.3f));
    }

    @ParameterizedTest
    @MethodSource("curves")
    void timeFromAnOvershootingOuterCurveGivesANumber(Ease curve) {
        assertThat(curve.apply(-0.4f)).isFinite();
        assertThat(curve.apply(1.4f)).isFinite();
    }

    @Test
    void aLambdaReversesToItsMirrorImage() {
        Ease square = t -> t * t;

        assertThat(square.reversed().apply(0.25f)).isEqualTo(1 - 0.75f * 0.75f);
    }

    @Test
    void parametersAreChecked() {
        assertThatIllegalArgumentException().isThrownBy(() -> Ease.out(0)).withMessageContaining("rate");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ease.elasticInOut(-1))
                .withMessageContaining("period");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ease.bezier(0, Float.NaN, 1, 1))
                .withMessageContaining("control1");
    }
}
