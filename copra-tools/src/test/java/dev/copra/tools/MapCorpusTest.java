package dev.copra.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.checks.corpus.Corpus;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Real maps, against facts read by other programs and pictures drawn by Tiled. */
class MapCorpusTest {
    /** Tiled rounds tints and opacity differently. */
    private static final int CHANNEL_TOLERANCE = 3;

    /** The few pictures above this size have most of the pixels, and take over a minute. */
    private static final int QUICK_PIXELS = 1_100_000;

    /** Tiled 1.8 ignores repeating images in JSON, so this is compared with its picture of the same map in TMX. */
    private static final String REPEATS_IN_JSON = "maps/pytiled/layer_tests/all_layer_types/map.json";

    /** These have only objects, which their one picture shows with the editor's outlines, fonts or placeholders. */
    private static final Set<String> ONLY_EDITOR_MARKS = Set.of(
            "maps/pytiled/map_tests/template/map.json",
            "maps/rs-tiled/tiled_class_property.tmx",
            "maps/rs-tiled/tiled_text_object.tmx",
            "maps/tiled/sticker-knight/map/sandbox.tmx",
            "maps/tiled/sticker-knight/map/sandbox2.tmx");

    @TestFactory
    Stream<DynamicTest> infoGivesTheFacts() {
        return Corpus.expected("maps").children().stream()
                .map(map -> DynamicTest.dynamicTest(map.key(), () -> checkFacts(map)));
    }

    @TestFactory
    Stream<DynamicTest> previewMatchesTiled(@TempDir Path folder) {
        return Corpus.expected("maps").children().stream()
                .filter(map -> map.has("picture"))
                .map(map -> DynamicTest.dynamicTest(map.key(), () -> checkPicture(map, folder.resolve("map.png"))));
    }

    private static void checkFacts(DataValue map) {
        byte[] line = run("info", "--json=true", "FILE=" + Corpus.folder().resolve(map.key()));
        DataValue facts = AssetFile.of("output", line).json();

        for (String fact : List.of("orientation", "tileSize", "infinite", "tilesets", "layers")) {
            assertThat(plain(facts.get(fact))).as(map.key() + " " + fact).isEqualTo(plain(map.get(fact)));
        }
    }

    private static void checkPicture(DataValue map, Path out) throws IOException {
        List<DataValue> size = map.get("pictureSize").children();
        assumeTrue(
                size.get(0).asInt() * size.get(1).asInt() <= QUICK_PIXELS || Boolean.getBoolean("copra.largeMaps"),
                "Large pictures are compared only with -Dcopra.largeMaps");
        Path file = Corpus.folder().resolve(map.key());
        boolean objects = !map.has("pictureWithoutObjects") && !ONLY_EDITOR_MARKS.contains(map.key());
        String name = map.key().equals(REPEATS_IN_JSON)
                ? "map.no-objects.expected.png"
                : map.getString("pictureWithoutObjects", map.get("picture").asString());
        BufferedImage expected = ImageIO.read(file.resolveSibling(name).toFile());
        if (ONLY_EDITOR_MARKS.contains(map.key())) {
            expected = new BufferedImage(expected.getWidth(), expected.getHeight(), BufferedImage.TYPE_INT_ARGB);
        }

        run("preview", "FILE=" + file, "--out=" + out, "--no-objects=" + !objects);

        BufferedImage actual = ImageIO.read(out.toFile());
        assertThat(List.of(actual.getWidth(), actual.getHeight()))
                .as(map.key())
                .containsExactly(expected.getWidth(), expected.getHeight());
        assertThat(differingFraction(expected, actual)).as(map.key()).isLessThanOrEqualTo(0.01);
    }

    private static byte[] run(String... words) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        assertThat(Tools.run(List.of(words), out, out))
                .as(() -> printed.toString(StandardCharsets.UTF_8))
                .isZero();
        return printed.toByteArray();
    }

    private static String plain(DataValue value) {
        return switch (value.kind()) {
            case ARRAY ->
                value.children().stream().map(MapCorpusTest::plain).toList().toString();
            case OBJECT ->
                value.children().stream()
                        .map(member -> member.key() + "=" + plain(member))
                        .sorted()
                        .toList()
                        .toString();
            default -> value.asString();
        };
    }

    private static double differingFraction(BufferedImage expected, BufferedImage actual) {
        int width = expected.getWidth();
        int[] expectedRow = new int[width];
        int[] actualRow = new int[width];
        long differing = 0;
        for (int y = 0; y < expected.getHeight(); y++) {
            expected.getRGB(0, y, width, 1, expectedRow, 0, width);
            actual.getRGB(0, y, width, 1, actualRow, 0, width);
            for (int x = 0; x < width; x++) {
                differing += expectedRow[x] != actualRow[x] && differ(expectedRow[x], actualRow[x]) ? 1 : 0;
            }
        }
        return differing / ((double) width * expected.getHeight());
    }

    /** Compares premultiplied colours, since a pixel that is nearly clear has hardly any colour of its own. */
    private static boolean differ(int first, int second) {
        int worst = Math.abs((first >>> 24) - (second >>> 24));
        for (int shift = 0; shift < 24; shift += 8) {
            int gap = (first >> shift & 255) * (first >>> 24) - (second >> shift & 255) * (second >>> 24);
            worst = Math.max(worst, Math.abs(gap) / 255);
        }
        return worst > CHANNEL_TOLERANCE;
    }
}
