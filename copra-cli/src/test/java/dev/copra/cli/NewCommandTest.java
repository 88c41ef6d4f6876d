package dev.copra.cli;

import static dev.copra.cli.FakeRelease.VERSION;
import static dev.copra.cli.FakeRelease.pathOf;
import static dev.copra.cli.FakeRelease.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the command writes. The checks in {@code checks/project} build and play it. */
class NewCommandTest {
    private FakeRelease release;
    private Path work;
    private Path game;

    @BeforeEach
    void unpack(@TempDir Path temp) throws IOException {
        release = new FakeRelease(temp);
        work = Files.createDirectory(temp.resolve("work"));
        game = work.resolve("game");
    }

    @Test
    void writesTheStarterUnderItsNewName() throws IOException {
        assertThat(release.copra(work, "new", "more/Space Cats")).isZero();

        Path project = work.resolve("more/Space Cats");
        assertThat(Folders.filesIn(project))
                .contains(
                        ".gitignore",
                        "src/main/icon.png",
                        "src/main/java/com/example/space_cats/DesktopLauncher.java",
                        "src/main/resources/assets/catch.wav",
                        "src/test/java/com/example/space_cats/GameTest.java",
                        "src/test/pictures/start.png");
        for (String file : Folders.filesIn(project)) {
            if (file.matches(".*\\.(java|xml|md)")) {
                assertThat(project.resolve(file)).content().doesNotContain("starter", "Fruit Drop", "{{");
            }
        }
        assertThat(project.resolve("src/main/java/com/example/space_cats/Game.java"))
                .content()
                .contains("package com.example.space_cats;", "(\"Space Cats\",", "(\"com.example.space-cats\")");
        assertThat(Game.in(project).orElseThrow().mainClass()).isEqualTo("com.example.space_cats.DesktopLauncher");
        assertThat(release.out.toString()).contains(" run ", project.toString());
    }

    @Test
    void theProjectCarriesTheLibrariesAndMavenGetsEverything() throws IOException {
        assertThat(release.copra(work, "new", "game")).isZero();

        assertThat(Folders.filesIn(game.resolve("lib")))
                .containsExactlyInAnyOrder(
                        ".gitattributes",
                        "LICENSE",
                        pathOf("copra-bom", VERSION, ".pom"),
                        pathOf("copra-core", VERSION, ".pom"),
                        pathOf("copra-core", VERSION, ".jar"),
                        pathOf("copra-core", VERSION, "-sources.jar"));
        assertThat(Folders.filesIn(release.local)).isEqualTo(Folders.filesIn(release.root.resolve("repository")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            MyGame                | mygame
            2048                  | game_2048
            class                 | game_class
            null                  | game_null
            CON                   | game_con
            Café, Señor's İzmir!  | cafe_senors_izmir
            -._                   | game
            游戏                  | game_bad7
            Тетрис 2              | game_2_e02c
            a123456789b123456789c123456789d12345678 e | a123456789b123456789c123456789d12345678
            """)
    void anyTitleGivesAUsablePackage(String title, String word) {
        String javaPackage = ProjectNames.of(title).javaPackage();

        assertThat(javaPackage).isEqualTo("com.example." + word);
        assertThat(ProjectNames.isUsablePackage(javaPackage)).isTrue();
    }

    @Test
    void aTitleStaysTextInEveryFile() throws IOException {
        String title = "<b>\"Tom\" & *Jerry* \\u0022 $1 ${user.home} {{package}} ]]>\n\u0007猫";
        assertThat(release.copra(work, "new", "game", "--name", title, "--package", "org.acme.tom"))
                .isZero();

        assertThat(Pom.read(game.resolve("pom.xml")).value("copra.name"))
                .hasValue("<b>\"Tom\" & *Jerry* \\u0022 $1 $\u2060{user.home} {{package}} ]]> 猫");
        assertThat(Files.readString(game.resolve("src/main/java/org/acme/tom/Game.java")))
                .contains("(\"<b>\\\"Tom\\\" & *Jerry* \\\\u0022 $1 ${user.home} {{package}} ]]> 猫\",");
        assertThat(Files.readString(game.resolve("README.md")))
                .startsWith("# \\<b\\>\"Tom\" \\& \\*Jerry\\* \\\\u0022 \\$1 \\${user.home} {{package}} \\]\\]\\> 猫\n");
    }

    @ParameterizedTest
    @CsvSource({"100 Juices, file:///${project.basedir}/lib", "100% Juice, ${project.baseUri}lib"})
    void theRepositorysUrlHasAFormThatMavenReadsInThatFolder(String folder, String url) {
        assertThat(release.copra(work, "new", folder)).isZero();
        assertThat(work.resolve(folder).resolve("pom.xml")).content().contains("<url>" + url + "<");
    }

    @Test
    void aFolderThatIsInUseKeepsItsFiles() throws IOException {
        write(game.resolve("src/notes.txt"), "mine");

        assertThat(release.copra(game, "new", ".")).isZero();
        assertThat(game.resolve("src/notes.txt")).hasContent("mine");
        assertThat(game.resolve("src/main/java/com/example/game/Game.java")).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"game", "game/README.md", "game/src/main", "game/lib/dev/copra"})
    void afterAClashNothingIsWritten(String obstacle) throws IOException {
        write(work.resolve(obstacle), "mine");

        assertThat(release.copra(work, "new", "game")).isEqualTo(1);
        assertThat(release.err.toString())
                .contains("Nothing was written", Path.of(obstacle).getFileName() + ". Move");
        assertThat(Folders.filesIn(work)).containsExactly(obstacle);
        assertThat(work.resolve(obstacle)).hasContent("mine");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToNothingIsNotWrittenThrough() throws IOException {
        Files.createSymbolicLink(Files.createDirectory(game).resolve("pom.xml"), work.resolve("elsewhere"));

        assertThat(release.copra(work, "new", "game")).isEqualTo(1);
        assertThat(Folders.filesIn(work)).isEmpty();
    }

    @Test
    void aWriteThatFailsHalfWayIsUndone() {
        Map<String, byte[]> files = new TreeMap<>(Map.of("a/b", new byte[1], "a/b/c", new byte[1]));

        assertThatIOException().isThrownBy(() -> new NewFiles(game).write(files));
        assertThat(work).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new",
                "new a:b;c",
                "new ${a}",
                "new a --package game",
                "new a --package com.new.game",
                "new a --package java.game",
                "new a --package com.example/../x"
            })
    void wrongUsageWritesNothing(String line) {
        assertThat(release.copra(work, line.split(" "))).isEqualTo(2);
        assertThat(work).isEmptyDirectory();
        assertThat(release.runs).isEmpty();
    }

    @Test
    void theBomNamesEveryLibraryAtTheEnginesVersion() throws IOException {
        Checkout checkout = new Checkout(Path.of(".."));
        Path bom = Path.of("../copra-bom/pom.xml");
        List<String> libraries =
                checkout.modules().stream().filter(Modules::isLibrary).toList();

        assertThat(Pom.read(bom).value("project.version")).hasValue(checkout.version());
        assertThat(libraries)
                .contains("copra-core")
                .allSatisfy(module -> assertThat(bom).content().contains("<artifactId>" + module + "<"));
    }
}
