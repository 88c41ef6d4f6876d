package dev.copra.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchTest {
    private final ObjectMapper json = new ObjectMapper();
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void aRunPrintsATableAndSavesItsResultsByName(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("my results.json");

        assertThat(run("moving-1k", "--copra-only", "--json", file.toString())).isZero();

        JsonNode results = json.readTree(file.toFile());
        assertThat(results.fieldNames()).toIterable().containsExactly("moving-1k");
        assertThat(results.at("/moving-1k/copraMs").isNumber()).isTrue();
        assertThat(results.path("moving-1k").has("gdxMs")).isFalse();
        assertThat(out.toString()).contains("Engine CPU", "moving-1k");
        assertThat(err.toString()).contains("[1/1] moving-1k");
    }

    @Test
    void heapCoversTheSpritesAndTheirActions(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("heap.json");

        assertThat(run("heap", "--json", file.toString())).isZero();

        JsonNode heap = json.readTree(file.toFile()).path("heap");
        for (Entrant entrant : List.of(Entrant.COPRA, Entrant.SCENE2D)) {
            double bare = heap.path(entrant.key("BytesPerSprite")).asDouble();
            assertThat(bare).isBetween(32.0, 1_000.0);
            assertThat(heap.path(entrant.key("BytesWithAction")).asDouble()).isGreaterThan(bare + 16);
        }
        assertThat(heap.path("copraBytesPerSprite").asDouble()).isLessThanOrEqualTo(140);
        assertThat(heap.path("copraBytesWithAction").asDouble()).isLessThanOrEqualTo(300);
    }

    @Test
    void aMeasurementThatFailsFailsTheRun() {
        assertThat(run("heap", "--jvm=-XX:+NoSuchOption")).isEqualTo(1);
        assertThat(err.toString()).contains("heap failed");
    }

    @ParameterizedTest
    @CsvSource({
        "flying-10k, no scenario called flying-10k",
        "moving, no scenario called moving",
        "moving-0k, no scenario called moving-0k",
        "moving-999999999m, too large",
        "--fast, Unknown option",
        "--json no/such/folder.json, cannot be saved",
        "--copra-only --measure picture, needs both engines"
    })
    void wrongUsageIsExplained(String words, String message) {
        assertThat(run(words.split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains(message).hasLineCount(1);
    }

    @Test
    void namesAreListedAndResolved() {
        assertThat(run("--list")).isZero();
        assertThat(out.toString()).contains(Plan.STANDARD);
        assertThat(Plan.resolve(List.of())).containsExactlyElementsOf(Plan.STANDARD);
        assertThat(Plan.resolve(List.of("static-1000k", "static-1m", "touch-2k")))
                .containsExactly("static-1m", "touch-2k", "touch-miss-2k");
    }

    @Test
    void differentPicturesFailTheRunButASkippedCheckDoesNot() throws IOException {
        ObjectNode results = json.readValue("""
                {"a-1k": {"picture": {"same": true}},
                 "b-1k": {"picture": {"same": false}},
                 "c-1k": {"picture": {"skipped": "There is no GL."}}}""", ObjectNode.class);

        Report.print(results, new PrintWriter(out));

        assertThat(Bench.failures(results)).singleElement().asString().startsWith("b-1k");
        assertThat(out.toString()).contains("Not measured: c-1k/picture. There is no GL.");
    }

    @Test
    void targetsAreJudgedWhereThereAreFigures() throws IOException {
        ObjectNode results = json.readValue("""
                {"moving-100k": {"copraMs": 1, "ratio": 5, "rawRatio": 0.9, "frame": {"ratio": 0.95}},
                 "moving-1m": {"copraMs": 13}}""", ObjectNode.class);

        Targets.judge(results);

        assertThat(results.at("/moving-100k/targets").findValuesAsText("met")).containsExactly("true", "false", "true");
        assertThat(results.at("/moving-1m/scaling").asDouble()).isEqualTo(13);
        assertThat(results.at("/moving-1m/targets").findValuesAsText("met")).containsExactly("false", "true");
    }

    @Test
    void ratiosArePairedRoundByRound() {
        ObjectNode result = json.createObjectNode();

        Rounds.write(Entrant.SCENE2D, new double[] {2, 30, 12}, new double[] {1, 3, 6}, result);

        assertThat(result.path("gdxMs").asDouble()).isEqualTo(12);
        assertThat(result.path("ratio").asDouble()).isEqualTo(2);
    }

    @Test
    void pacingIgnoresTheGapBetweenRuns() {
        ObjectNode result = json.createObjectNode();
        long[] first = {200_000, 0, 17_000_000, 33_500_000};
        long[] second = {300_000, 9_000_000_000L, 9_016_500_000L};

        WindowMeasure.writePacing(Entrant.COPRA, List.of(first, second), result);

        assertThat(result.path("copraP99ErrorMs").asDouble()).isCloseTo(1 / 3.0, within(1e-6));
        assertThat(result.path("copraHertz").asDouble()).isCloseTo(60, within(1e-6));
        assertThat(result.path("copraWaitingCpuPercent").asDouble()).isCloseTo(1, within(1e-6));
    }

    private int run(String... args) {
        return Bench.run(new PrintWriter(out, true), new PrintWriter(err, true), args);
    }
}
