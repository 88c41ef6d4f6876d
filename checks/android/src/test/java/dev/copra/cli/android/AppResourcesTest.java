package dev.copra.cli.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.checks.android.FlyerPackage;
import dev.copra.cli.Icon;
import dev.copra.cli.Metadata;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.robolectric.util.ReflectionHelpers;

/** Goes through the real aapt2, which the flyer's build has fetched. */
class AppResourcesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@android:string/ok",
                "?attr/x",
                "Tom's \"<b>&amp;</b>\" ]]> 100%s %d \\n \\u0041",
                "true",
                "#fff",
                "飞鸟 Ünï 🦜"
            })
    void anyTitleStaysText(String title) throws Exception {
        String table = dump("resources", title, Metadata.Orientation.ANY);

        assertThat(table).contains("() \"" + title + "\"\n");
    }

    @Test
    void aPortraitGameSaysSo() throws Exception {
        assertThat(dump("badging", "Tall", Metadata.Orientation.PORTRAIT))
                .contains("android.hardware.screen.portrait", "versionCode='77' versionName='2.0-beta+1'");
    }

    @ParameterizedTest
    @CsvSource({"1.4.2, 1004002", "2, 2000000", "0.1-SNAPSHOT, 1000", "0.0.0, 1", "2100, 2100000000"})
    void theVersionCodeGrowsWithTheVersion(String version, int code) {
        assertThat(AppResources.versionCodeOf(version)).isEqualTo(code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.1000", "2100.0.1", "999999999.999999999.999999999"})
    void aVersionThatDoesNotFitIsRefused(String version) {
        assertThatThrownBy(() -> AppResources.versionCodeOf(version)).hasMessageContaining("--version-code");
    }

    private String dump(String part, String title, Metadata.Orientation orientation) throws Exception {
        assertThat(FlyerPackage.apk()).exists();
        Path aapt2 = FlyerPackage.WORK.resolve("tools/aapt2");
        Path framework = Stream.of(Files.readString(FlyerPackage.WORK.resolve("tools/apk/jars"))
                        .split(File.pathSeparator))
                .filter(jar -> jar.contains("android-all"))
                .map(Path::of)
                .findFirst()
                .orElseThrow();
        Icon icon = ReflectionHelpers.callStaticMethod(Icon.class, "plain");
        Metadata game = new Metadata("a.Game", title, "a.b", "2.0-beta+1", icon, orientation);
        Tools tools = new Tools(aapt2, folder, folder, framework, List.of());
        Path linked =
                AppResources.compile(Machine.current(), tools, game, 77, folder).linkForApk();
        return FlyerPackage.run(aapt2, "dump", part, linked);
    }
}
