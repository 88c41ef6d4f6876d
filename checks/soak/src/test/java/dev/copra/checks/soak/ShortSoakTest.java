package dev.copra.checks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A few seconds of each part. That is too soon for caches and the JVM to settle, so each asserts only what has. */
class ShortSoakTest {
    private static final long SEED = 1;

    @TestFactory
    Stream<DynamicTest> eachSampleSurvivesAndLeavesNoVoices() {
        return DynamicTest.stream(Guide.ofEachSample().stream(), Guide::name, guide -> {
            try (var rig = new Rig(SEED)) {
                Stretch stretch = new SampleSoak(rig, guide, SEED).play(300, 1, 1);

                assertThat(stretch.contextLosses()).isEqualTo(1 + Trend.QUARTERS);
                assertThat(leaksOf(stretch)).doesNotContain(Rig.VOICES);
            }
        });
    }

    @Test
    void sceneChangesLeaveNoObjectsOrSounds() {
        try (var rig = new Rig(SEED)) {
            Stretch stretch = new SceneSoak(rig, SEED).change(100, 1);

            // Programs are compiled on first use, and kept.
            assertThat(leaksOf(stretch)).isSubsetOf(Rig.HEAP, Rig.MALLOC, Rig.RESIDENT, "GL Program");
        }
    }

    @Test
    void postsArriveInOrderAndLeaveNothing() {
        try (var rig = new Rig(SEED)) {
            assertThat(leaksOf(new PostSoak(rig).post(40_000))).isSubsetOf(Rig.MALLOC, Rig.RESIDENT);
        }
    }

    @Test
    void everySampleHasAGuide() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("../../samples"))) {
            List<String> samples = folders.filter(folder -> Files.exists(folder.resolve("src/main/resources/assets")))
                    .map(folder -> folder.getFileName().toString())
                    .toList();

            assertThat(Guide.ofEachSample()).map(Guide::name).containsExactlyInAnyOrderElementsOf(samples);
        }
    }

    private static List<String> leaksOf(Stretch stretch) {
        return stretch.leaks().stream().map(trend -> trend.gauge.name()).toList();
    }
}
