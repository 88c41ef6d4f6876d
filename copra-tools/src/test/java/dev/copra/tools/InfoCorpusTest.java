package dev.copra.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.assets.DataValue;
import dev.copra.checks.corpus.Corpus;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The loaders have corpus tests of their own. This one holds the printed facts to their names and meanings. */
class InfoCorpusTest {
    @TestFactory
    Stream<DynamicTest> sheets() {
        return Stream.of("sheets", "jsonSheets", "atlases")
                .flatMap(section -> each(section, (expected, line) -> {
                    assertSame(line, expected, "frameCount");
                    for (DataValue frame : expected.get("samples").children()) {
                        assertSame(line.get("frames").get(frame.key()), frame, "rect", "rotated", "sourceSize");
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> sounds() {
        return each("sounds", (expected, line) -> {
            assertSame(line, expected, "sampleRate", "channels");
            assertThat(line.get("seconds").asDouble())
                    .isCloseTo(expected.get("seconds").asDouble(), within(0.1));
        });
    }

    @TestFactory
    Stream<DynamicTest> fonts() {
        return each("fonts", (expected, line) -> assertSame(line, expected, "distinctGlyphs", "lineHeight"));
    }

    private static Stream<DynamicTest> each(String section, BiConsumer<DataValue, DataValue> check) {
        return DynamicTest.stream(Corpus.expected(section).children().stream(), DataValue::key, expected -> {
            Outcome outcome =
                    Outcome.of("info", "--json=true", "FILE=" + Corpus.folder().resolve(expected.key()));
            assertThat(outcome.status()).as(outcome.out()).isZero();
            check.accept(expected, outcome.jsonLines().get(0));
        });
    }

    private static void assertSame(DataValue actual, DataValue expected, String... names) {
        for (String name : names) {
            assertThat(plain(actual.get(name))).as(name).isEqualTo(plain(expected.get(name)));
        }
    }

    private static Object plain(DataValue value) {
        return switch (value.kind()) {
            case ARRAY ->
                List.copyOf(value.children().stream().map(InfoCorpusTest::plain).toList());
            case BOOLEAN -> value.asBoolean();
            default -> value.asDouble();
        };
    }
}
