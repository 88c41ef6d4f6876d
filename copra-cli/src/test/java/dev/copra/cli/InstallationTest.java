package dev.copra.cli;

import static dev.copra.cli.FakeRelease.VERSION;
import static dev.copra.cli.FakeRelease.pathOf;
import static dev.copra.cli.FakeRelease.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How an unpacked release gets its modules to a game. */
class InstallationTest {
    @TempDir
    Path temp;

    private FakeRelease release;
    private Workplace workplace;
    private PrintWriter progress;
    private Path game;
    private Path core;

    @BeforeEach
    void unpack() throws IOException {
        release = new FakeRelease(temp);
        game = Files.createDirectory(temp.resolve("game"));
        workplace = release.workplace(game);
        progress = new PrintWriter(release.err);
        core = release.local.resolve(pathOf("copra-core", VERSION, ".jar"));
    }

    @Test
    void installsBeforeTheFirstBuildOnly() throws Exception {
        assertThat(build()).containsExactly(game.resolve("target/classes"), core);
        build();
        write(game.resolve("src/main/java/Main.java"), "");
        build();

        assertThat(release.runs).containsExactly("install", "compile", "compile");
    }

    @Test
    void anotherBuildOfTheSameVersionIsReplaced() throws Exception {
        build();
        write(core, "stale");
        build();

        assertThat(core).hasContent("copra-core.jar");
        assertThat(release.runs).containsExactly("install", "compile", "install", "compile");
    }

    @Test
    void aToolIsResolvedAgainOnlyIfItsJarHasChanged() throws Exception {
        Path tools = workplace.classPathOf("copra-tools", progress).get(0);
        workplace.classPathOf("copra-tools", progress);
        assertThat(release.runs).containsExactly("resolve");

        write(tools, "stale");
        workplace.classPathOf("copra-tools", progress);
        assertThat(tools).hasContent("copra-tools.jar");
    }

    @Test
    void aProjectOnAnotherVersionIsToldHowToMove() throws IOException {
        release.wanted = "4.4";

        assertThatThrownBy(this::build).hasMessageContainingAll("uses Copra 4.4", "is 4.5", "install --into lib");
    }

    @Test
    void installRenewsAProjectsLibraries() throws IOException {
        Path carried = write(game.resolve("lib").resolve(pathOf("copra-core", VERSION, ".jar")), "stale");

        assertThat(release.copra(game, "install", "--into", "lib")).isZero();
        assertThat(List.of(carried, core)).allSatisfy(jar -> assertThat(jar).hasContent("copra-core.jar"));
    }

    @Test
    void aSampleIsBuiltInACopyThatFollowsTheOriginal() throws Exception {
        Game sample = workplace.home().samples().get(0);
        List<String> before = Folders.filesIn(release.root);
        Path copy = workplace.home().buildable(sample).folder();
        new ProjectBuild(workplace, copy).ensureBuilt(progress);
        assertThat(Folders.filesIn(release.root)).isEqualTo(before);

        workplace.home().buildable(sample);
        assertThat(copy.resolve("target/classes")).exists();

        Files.delete(sample.folder().resolve("src/main/icon.png"));
        workplace.home().buildable(sample);
        assertThat(Folders.filesIn(copy)).contains("pom.xml").doesNotContain("src/main/icon.png");
    }

    @Test
    void aHalfUnpackedReleaseSaysSo() throws IOException {
        Folders.delete(release.root.resolve("repository"));

        assertThat(release.copra(game, "new", ".")).isEqualTo(1);
        assertThat(release.err.toString()).contains("Unpack the whole zip again");
    }

    @ParameterizedTest
    @CsvSource({"Linux, .cache", "Mac OS X, Library/Caches", "Windows 11, AppData/Local"})
    void theCacheIsWhereTheSystemKeepsThem(String system, String folder) {
        Computer computer = new Computer(new Host(system, temp, 17), "amd64", Map.of(), temp, any -> Optional.empty());

        assertThat(Installation.in(release.root, computer).cache())
                .isEqualTo(temp.resolve(folder).resolve("copra"));
    }

    private List<Path> build() throws IOException, InterruptedException {
        return new ProjectBuild(workplace, game).ensureBuilt(progress);
    }
}
