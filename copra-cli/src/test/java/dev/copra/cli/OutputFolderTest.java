package dev.copra.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFolderTest {
    @TempDir
    Path out;

    @Test
    void aNewBuildReplacesTheOldAndLeavesTheUsersFiles() throws IOException {
        build("one");
        Files.writeString(out.resolve("CNAME"), "mine");
        Files.writeString(out.resolve("files/photo.png"), "mine");
        build("two");

        assertThat(out.resolve("index.html")).hasContent("two");
        assertThat(out.resolve("CNAME")).hasContent("mine");
        assertThat(out.resolve("files").toFile().list()).containsExactlyInAnyOrder("game-two.js", "photo.png");
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "files", "copra-files.txt"})
    void aUsersFileInTheWayStopsTheBuildBeforeAnythingIsWritten(String name) throws IOException {
        Files.writeString(out.resolve(name), "mine");

        assertThatThrownBy(() -> build("one"))
                .isInstanceOf(CommandException.class)
                .hasMessageContainingAll(name, "--out");
        assertThat(out.toFile().list()).containsExactly(name);
        assertThat(out.resolve(name)).hasContent("mine");
    }

    @Test
    void aFileEditedSinceItWasBuiltIsNeitherReplacedNorDeleted() throws IOException {
        build("one");
        Files.writeString(out.resolve("files/game-one.js"), "edited");
        build("two");
        assertThat(out.resolve("files/game-one.js")).hasContent("edited");

        Files.writeString(out.resolve("index.html"), "edited");
        assertThatThrownBy(() -> build("three")).hasMessageContaining("index.html");
        assertThat(out.resolve("index.html")).hasContent("edited");
    }

    @Test
    void aDamagedLedgerCannotReachOutOfTheFolder() throws IOException {
        Path outside = Files.writeString(out.resolve("outside.txt"), "mine");
        out = Files.createDirectory(out.resolve("site"));
        build("one");
        for (String path : new String[] {"../outside.txt", "files/../../outside.txt", outside.toString()}) {
            Files.writeString(
                    out.resolve("copra-files.txt"), Hashes.of("mine") + " " + path + "\n", StandardOpenOption.APPEND);
        }
        build("two");

        assertThat(outside).hasContent("mine");
    }

    private void build(String version) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("files/game-" + version + ".js", version.getBytes(UTF_8));
        files.put("index.html", version.getBytes(UTF_8));
        new OutputFolder(out, "copra-files.txt").write(files);
    }
}
