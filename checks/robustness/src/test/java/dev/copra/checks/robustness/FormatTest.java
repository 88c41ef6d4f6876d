package dev.copra.checks.robustness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the fuzzer's seeds valid, and gives each parser a short fuzzing that is the same every time. */
class FormatTest {
    private static final int CHANGED_COPIES = 20;

    private static Harness harness;

    @BeforeAll
    static void start() {
        harness = new Harness();
    }

    @AfterAll
    static void end() {
        harness.close();
    }

    static Stream<String> names() {
        return Format.all().stream().map(Format::name);
    }

    @ParameterizedTest
    @MethodSource("names")
    void seedsAreReadAndDamagedOnesAreReadOrRefused(String name) {
        Format format = Format.named(name);
        List<byte[]> seeds = format.seeds();
        assertThat(seeds).isNotEmpty().allSatisfy(seed -> format.use().accept(harness, seed));

        Random random = new Random(0);
        for (int i = 0; i < CHANGED_COPIES; i++) {
            byte[] seed = seeds.get(i % seeds.size());
            byte[] changed = Arrays.copyOf(seed, i % 4 == 0 ? 1 + random.nextInt(seed.length) : seed.length);
            changed[random.nextInt(changed.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            assertThatCode(() -> format.tryOut(harness, changed)).doesNotThrowAnyException();
        }
    }
}
