package dev.copra.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.KeySorter;
import dev.copra.math.internal.Matrix;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
    @Test
    void degreesMatchTheLibraryAndAreExactAtRightAngles() {
        Matrix turn = new Matrix();
        for (double degrees = -1000; degrees < 1000; degrees += 0.37) {
            Degrees.rotation(degrees, turn);
            assertThat((double) turn.c).isCloseTo(Math.sin(Math.toRadians(degrees)), within(1e-7));
            assertThat((double) turn.d).isCloseTo(Math.cos(Math.toRadians(degrees)), within(1e-7));
        }
        for (int quarter = -8; quarter <= 8; quarter++) {
            Degrees.rotation(90 * quarter, turn);
            assertThat(turn.c + 0f).isEqualTo((float) Math.round(Math.sin(Math.PI / 2 * quarter)));
        }
    }

    @Test
    void anAffineComposesAndInverts() {
        Affine scale = new Affine(2, 0, 0, 4, 0, 0);
        Affine turnAndMove = new Affine(0, -1, 1, 0, 10, 20);
        Affine both = scale.then(turnAndMove);

        assertThat(both.apply(1, 1)).isEqualTo(new Vec2(14, 18));
        assertThat(both.inverse().apply(14, 18)).isEqualTo(new Vec2(1, 1));
        assertThat(both.apply(new Rect(0, 0, 1, 1))).isEqualTo(new Rect(10, 18, 4, 2));
        assertThat(new Affine(0, 0, 0, 1, 0, 0).inverse().apply(1, 1).x()).isNaN();
    }

    @Test
    void rectanglesIncludeTheirEdges() {
        Rect rect = new Rect(1, 2, 3, 4);
        assertThat(List.of(rect.contains(4, 6), rect.contains(4.1f, 6))).containsExactly(true, false);
        assertThat(List.of(rect.intersects(new Rect(4, 0, 1, 2)), rect.intersects(new Rect(0, 6.1f, 9, 1))))
                .containsExactly(true, false);
    }

    @Test
    void aColourWithAlphaInItsHexIsRefused() {
        assertThat(Color.rgb(0x102030)).isEqualTo(new Color(16, 32, 48, 255));
        assertThatThrownBy(() -> Color.rgb(0x80102030)).hasMessageContaining("withAlpha");
    }

    @Test
    void randomNumbersFillTheirRangeEvenly() {
        Rng random = new Rng(1);
        int[] counts = new int[5];
        for (int i = 0; i < 50_000; i++) {
            counts[random.nextInt(-2, 3) + 2]++;
            assertThat(random.nextFloat(2, 3)).isBetween(2f, 3f);
        }
        assertThat(Arrays.stream(counts)).allMatch(count -> Math.abs(count - 10_000) < 400);
        assertThat(IntStream.generate(() -> random.nextInt(Integer.MIN_VALUE, Integer.MAX_VALUE))
                        .limit(64))
                .anyMatch(value -> value < 0)
                .anyMatch(value -> value > 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 48, 49, 5000})
    void theKeySorterIsStable(int size) {
        Random random = new Random(size);
        int[] keys = IntStream.range(0, size)
                .map(i -> random.nextBoolean() ? random.nextInt() : random.nextInt(5) - 2)
                .toArray();
        KeySorter sorter = new KeySorter();
        sorter.resize(size);
        IntStream.range(0, size).forEach(i -> sorter.set(i, keys[i], i));

        sorter.sort();

        assertThat(IntStream.range(0, size).map(sorter::value))
                .containsExactlyElementsOf(IntStream.range(0, size)
                        .boxed()
                        .sorted(Comparator.comparing(i -> keys[i]))
                        .toList());
    }
}
