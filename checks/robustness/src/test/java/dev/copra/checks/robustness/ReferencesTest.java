package dev.copra.checks.robustness;

import static dev.copra.checks.robustness.TextSamples.each;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.assets.AssetFile;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.math.internal.Limit;
import dev.copra.replay.internal.Recorder;
import dev.copra.scene.Scene;
import dev.copra.sheets.SpriteSheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferencesTest extends WithHarness {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "../secret.tsx",
                "a/../../secret.tsx",
                "..\\secret.tsx",
                "/secret.tsx",
                "C:\\secret.tsx",
                "C:secret.tsx",
                "\\\\host\\share\\secret.tsx",
                "file:///secret.tsx"
            })
    void aReferenceCannotLeaveTheAssets(String reference) {
        String map = TextSamples.mapOf(1, 1, "<tileset firstgid='99' source='" + reference + "'/>");

        assertRefused("tmx", map, "outside the assets folder");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
    void onlyTheGameAndTheFilesBehindALinkMayFollowItOut(@TempDir Path disk) throws IOException {
        Path assets = Files.createDirectories(disk.resolve("assets"));
        Path shared = Files.createDirectories(disk.resolve("shared/maps")).getParent();
        for (Path file : List.of(
                assets.resolve("own"), shared.resolve("art"), shared.resolve("maps/level"), disk.resolve("secret"))) {
            Files.writeString(file, file.getFileName().toString());
        }
        Files.createSymbolicLink(assets.resolve("linked"), shared);
        Files.createSymbolicLink(assets.resolve("alias"), assets.resolve("own"));
        Files.createSymbolicLink(assets.resolve("leak"), disk.resolve("secret"));
        Files.createSymbolicLink(shared.resolve("leak"), disk.resolve("secret"));
        Files.createSymbolicLink(assets.resolve("loop"), assets.resolve("loop"));

        // Through a recorder, as every game on the desktop runs.
        var source = new ClasspathAssets(ClassLoader.getPlatformClassLoader(), List.of(assets));
        Application game = Application.of("Links", 1, 1, Scene::new);
        try (var recorder = new Recorder(game, harness.platform(source), new GlRenderer(new NullGl()), 0, "a test")) {
            AssetFile own = recorder.director().assets().open("own");
            AssetFile behind = recorder.director().assets().open("linked/maps/level");

            assertThat(own.open("alias").text()).isEqualTo("own");
            assertThat(behind.open("../art").text()).isEqualTo("art");
            assertThat(behind.open("../../own").text()).isEqualTo("own");
            assertThat(List.of("leak", "linked/art", "loop")).noneMatch(own::exists);
            assertThatThrownBy(() -> own.open("leak")).hasMessageContaining("\"leak\" is a link that leads out");
            assertThatThrownBy(() -> own.open("linked/art")).hasMessageContaining("\"linked\" is a link");
            assertThatThrownBy(() -> behind.open("../leak")).hasMessageContaining("\"linked/leak\" is a link");
        }
    }

    @Test
    void aCircleIsRefused() {
        put("a.plist", including("b.plist"));
        put("b.plist", including("a.plist"));

        assertThatThrownBy(() -> SpriteSheet.load("a.plist")).hasMessageContaining("refers to itself");
        assertThat(failuresOfLoading(SpriteSheet.TYPE, "a.plist").get(0)).hasMessageContaining("refers to itself");
    }

    @Test
    void aLongChainIsRefusedFromEitherEnd() {
        for (int i = 0; i < 5000; i++) {
            put(i + ".plist", i == 0 ? including() : including(i - 1 + ".plist"));
        }
        String limit = Limit.REFERENCE_CHAIN.toString();

        assertThatThrownBy(() -> SpriteSheet.load("4999.plist")).hasMessageContaining(limit);
        assertThat(failuresOfLoading(SpriteSheet.TYPE, "4999.plist").get(0)).hasMessageContaining(limit);
        IntStream.range(0, 32).forEach(i -> SpriteSheet.load(i + ".plist"));
        assertThatThrownBy(() -> SpriteSheet.load("32.plist")).hasMessageContaining(limit);
    }

    /** There are 3 to the power of 30 ways from the top to the bottom, so this ends only if none is walked twice. */
    @Test
    void assetsThatShareTheirDependenciesAreEachVisitedOnce() {
        for (int level = 0; level <= 30; level++) {
            String content = level == 0
                    ? including()
                    : including(each(3, " ", level - 1 + "-@.plist").split(" ", -1));
            for (int i = 0; i < 3; i++) {
                put(level + "-" + i + ".plist", content);
            }
        }
        harness.scene().assetScope();
        harness.director().assets().load("30-0.plist", SpriteSheet.TYPE);

        assertThat(SpriteSheet.load("0-0.plist").frameNames()).isEmpty();
        assertThat(failuresOfLoading(SpriteSheet.TYPE, "30-1.plist")).isEmpty();
    }

    private static String including(String... sheets) {
        return TextSamples.plistOf(
                "<key>animations</key><dict/><key>properties</key><dict><key>spritesheets</key><array>"
                        + Stream.of(sheets)
                                .map(sheet -> "<string>" + sheet + "</string>")
                                .collect(Collectors.joining())
                        + "</array></dict>");
    }
}
