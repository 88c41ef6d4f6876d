package dev.copra.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.Readings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever the format gains needs a frozen recording of its own, or nothing would hold later releases to it. */
class FrozenCoverageTest {
    private final Set<Object> seen = new HashSet<>();

    @Test
    void theFrozenRecordingsHoldAllThatTheFormatHas() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/frozen"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".replay")).toList()) {
                survey(new Recording(file.toString(), Files.readAllBytes(file)));
            }
        }

        assertThat(seen)
                .containsAll(kindsOf(PlatformEvent.class).toList())
                .containsAll(Arrays.asList(PlatformEvent.Lifecycle.values()))
                .containsAll(Arrays.asList(TouchPhase.values()))
                .containsAll(Arrays.asList(Steps.Kind.values()))
                .containsAll(Arrays.asList(Readings.Kind.values()))
                .containsAll(Arrays.asList(Answer.Kind.values()))
                .containsAll(Arrays.asList(Ending.Kind.values()))
                .contains("a save", "an asset", "a hashed frame", "an undrawn frame");
    }

    private void survey(Recording recording) {
        seen.add(recording.ending().kind());
        seeIf(!recording.header.saves().isEmpty(), "a save");
        for (Steps step = recording.steps(); step.next(); ) {
            seen.add(step.kind);
            step.events.forEach(this::survey);
            step.readings.forEach(reading -> seen.add(reading.kind()));
            step.answers.forEach(answer -> seen.add(answer.kind()));
            seeIf(!step.assets.isEmpty(), "an asset");
            seeIf(step.kind == Steps.Kind.FRAME && step.hashed, "a hashed frame");
            seeIf(step.kind == Steps.Kind.FRAME && !step.drew, "an undrawn frame");
        }
    }

    private void survey(PlatformEvent event) {
        seen.add(event.getClass());
        seen.add(event instanceof PlatformEvent.Touches touches ? touches.phase() : event);
    }

    private void seeIf(boolean found, String what) {
        if (found) {
            seen.add(what);
        }
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isInterface()
                ? Arrays.stream(type.getPermittedSubclasses()).flatMap(FrozenCoverageTest::kindsOf)
                : Stream.of(type);
    }
}
