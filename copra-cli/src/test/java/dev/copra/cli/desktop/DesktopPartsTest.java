package dev.copra.cli.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.cli.CommandException;
import dev.copra.cli.Computer;
import dev.copra.cli.Contents;
import dev.copra.cli.Host;
import dev.copra.cli.Metadata;
import dev.copra.cli.TestJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cases that a real game's build, in the packaging checks, does not come to. */
class DesktopPartsTest {
    @TempDir
    Path temp;

    @Test
    void mergingJoinsServicesAndDropsWhatWasTrueOfOneJarAlone() throws IOException {
        String service = "META-INF/services/a.Plugin";
        Path game = TestJars.write(temp.resolve("game.jar"), service, "a.One # ours", "both.txt", "game");
        Path library = TestJars.write(
                temp.resolve("library.jar"),
                service,
                "b.Two\r\na.One",
                "both.txt",
                "library",
                "META-INF/MANIFEST.MF",
                "Sealed: true",
                "META-INF/KEY.SF",
                "",
                "META-INF/key.rsa",
                "",
                "META-INF/LICENSE",
                "would pass for the game's",
                "module-info.class",
                "",
                "META-INF/versions/9/module-info.class",
                "");
        Path merged = temp.resolve("merged.jar");
        GameJar.write(named("Game"), List.of(game, library), "notices".getBytes(UTF_8), merged);

        Map<String, String> files = new HashMap<>();
        Contents.read(merged, name -> true, (name, content) -> files.put(name, new String(content, UTF_8)));
        assertThat(files.remove("META-INF/MANIFEST.MF"))
                .contains("Main-Class: a.Main", "Multi-Release: true", "Enable-Native-Access: ALL-UNNAMED")
                .doesNotContain("Sealed");
        assertThat(files)
                .isEqualTo(
                        Map.of(service, "a.One\nb.Two\n", "both.txt", "game", "third-party-licenses.txt", "notices"));
    }

    @Test
    void aDamagedLibraryIsNamed() throws IOException {
        Path damaged = Files.writeString(temp.resolve("half.jar"), "PK");

        assertThatThrownBy(() -> GameJar.write(named("Game"), List.of(damaged), new byte[0], temp.resolve("out.jar")))
                .isInstanceOf(CommandException.class)
                .hasMessageContaining("half.jar is damaged");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Sunset Flyer       | Sunset-Flyer
            ../../Café's <b>   | Cafes-b
            --help             | help
            游戏 2              | big-hit
            ???                | big-hit
            nul                | nul-game
            """)
    void anyNameGivesAFileName(String name, String file) {
        assertThat(FileNames.of(named(name))).isEqualTo(file);
    }

    @ParameterizedTest
    @CsvSource({"Windows 11, 1.4-beta, 1.4", "Windows 11, 0.2, 0.2", "Mac OS X, 0.2, 1", "Mac OS X, 10.0+7, 10.0"})
    void aVersionIsOneThatTheSystemTakes(String system, String version, String taken) {
        assertThat(AppImage.versionFor(new Host(system, temp, 17), version)).isEqualTo(taken);
    }

    @Test
    void aJdkSaysWhatItLacksForAnImage() throws Exception {
        Path bin = Files.createDirectories(temp.resolve("bin"));
        Files.createFile(bin.resolve("jdeps"));
        Files.createFile(bin.resolve("jlink"));
        assertThat(jdk(17, "").lack()).contains("has no jpackage", "JAVA_HOME");

        Files.createFile(bin.resolve("jpackage"));
        assertThat(jdk(17, "").lack()).contains("has no jmods");
        assertThat(jdk(25, "Linking from run-time image disabled").lack()).contains("has no jmods");
        assertThat(jdk(25, "Linking from run-time image enabled").lack()).isNull();
    }

    private Jdk jdk(int version, String jlinkHelp) {
        return new Jdk(new Computer(
                new Host("Linux", temp, version), "amd64", Map.of(), temp, command -> Optional.of(jlinkHelp)));
    }

    private static Metadata named(String name) {
        return new Metadata("a.Main", name, "com.example.big_hit", "1.0", null, Metadata.Orientation.ANY);
    }
}
