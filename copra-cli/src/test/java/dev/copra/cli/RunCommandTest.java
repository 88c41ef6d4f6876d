package dev.copra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command with a stand-in for Maven. {@link LauncherTest} uses the real one. */
class RunCommandTest {
    private static final String GAME_POM =
            "<project><properties><copra.mainClass>dev.copra.cli.EchoGame</copra.mainClass></properties></project>";

    @TempDir
    Path root;

    @TempDir
    Path home;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<String> built = new ArrayList<>();
    private Maven maven = this::pretendToBuild;

    @BeforeEach
    void makeCheckout() throws IOException {
        write(root.resolve("samples/showcase/pom.xml"), GAME_POM);
        write(root.resolve("samples/flyer/pom.xml"), GAME_POM);
        write(root.resolve("samples/art/pom.xml"), "<project/>");
        write(root.resolve("copra-core/src/main/java/Node.java"), "class Node {}");
        write(root.resolve("copra-dev/pom.xml"), "<project/>");
    }

    @Test
    void passesEveryOptionToTheGame() throws IOException {
        assertThat(copra(
                        "run",
                        "flyer",
                        "--headless",
                        "--frames=3",
                        "--screenshot",
                        "@my $shot.png",
                        "--seed",
                        "0",
                        "--stats"))
                .isZero();

        assertThat(Files.readAllLines(home.resolve("arguments.txt")))
                .containsExactly(
                        "--headless",
                        "--frames",
                        "3",
                        "--screenshot",
                        home.resolve("@my $shot.png").toString(),
                        "--seed",
                        "0",
                        "--stats");
        assertThat(err.toString()).contains("Building flyer");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void passesOnTheDevelopmentOptions() throws IOException {
        assertThat(copra("run", "flyer", "--record", "new run.replay", "--replay=old.replay", "--watch", "--inspect"))
                .isZero();

        assertThat(Files.readAllLines(home.resolve("arguments.txt")))
                .containsExactly(
                        "--record",
                        home.resolve("new run.replay").toString(),
                        "--replay",
                        home.resolve("old.replay").toString(),
                        "--watch",
                        "--inspect");
    }

    @ParameterizedTest
    @CsvSource({"android, --watch, Watch the game on the desktop", "web, --stats, is for the desktop"})
    void refusesWhatATargetCannotDoBeforeBuilding(String target, String option, String advice) {
        assertThat(copra("run", "--target", target, option)).isEqualTo(2);
        assertThat(err.toString()).contains(advice);
        assertThat(built).isEmpty();
    }

    @Test
    void playsTheCurrentProjectByDefaultElseShowcase() throws IOException {
        copra("run");
        write(home.resolve("pom.xml"), GAME_POM);
        copra("run");

        assertThat(built).containsExactly("showcase", home.getFileName().toString());
    }

    @Test
    void aProjectIsFoundFromWithinAndComesBeforeASampleOfItsName() throws IOException {
        write(home.resolve("flyer/pom.xml"), GAME_POM);
        copra("run", "flyer");
        assertThat(home.resolve("flyer/target/classes")).exists();

        home = Files.createDirectories(home.resolve("flyer/src/main"));
        assertThat(copra("run")).isZero();
        assertThat(built).as("no sample was needed").hasSize(1);
    }

    @Test
    void aUsersProjectInTheCheckoutIsNoModule() throws IOException {
        write(
                root.resolve("copra-game/pom.xml"),
                GAME_POM.replace("<properties>", "<groupId>my</groupId><properties>"));
        Checkout checkout = new Checkout(root);

        assertThat(checkout.modules()).containsExactly("copra-dev");
        assertThat(checkout.classesOf(root.toRealPath().resolve("copra-game"))).endsWithRaw(Path.of("target/classes"));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1", "2, 2", "134, 1"})
    void endsAsTheGameDoes(String gameStatus, int expected) {
        assertThat(copra("run", "--seed", gameStatus)).isEqualTo(expected);
    }

    @Test
    void buildsOnlyAfterAChange() throws IOException {
        copra("run");
        write(root.resolve("copra-core/src/test/java/NodeTest.java"), "");
        write(root.resolve("samples/flyer/src/main/java/Other.java"), "");
        copra("run");
        assertThat(built).hasSize(1);

        write(root.resolve("samples/showcase/src/main/resources/assets/new.png"), "");
        copra("run");
        assertThat(built).as("after an addition").hasSize(2);

        write(root.resolve("copra-core/src/main/java/Node.java"), "final class Node {}");
        copra("run");
        assertThat(built).as("after an edit").hasSize(3);

        Files.delete(root.resolve("copra-core/src/main/java/Node.java"));
        copra("run");
        assertThat(built).as("after a removal").hasSize(4);

        Files.delete(root.resolve("library.jar"));
        copra("run");
        assertThat(built).as("after a dependency is lost").hasSize(5);
    }

    @Test
    void aFailedBuildIsReportedAndTriedAgain() {
        maven = (folder, arguments) -> {
            throw new CommandException("Node.java:1: ';' expected");
        };
        assertThat(copra("run")).isEqualTo(1);
        assertThat(err.toString()).contains("';' expected").doesNotContain("\tat ");
        assertThat(home.resolve("arguments.txt")).doesNotExist();

        maven = this::pretendToBuild;
        assertThat(copra("run")).isZero();
    }

    @Test
    void anUnknownNameListsTheSamples() {
        assertThat(copra("run", "flier")).isEqualTo(2);
        assertThat(err.toString()).contains("\"flier\"", "The samples are: flyer, showcase.");
    }

    @Test
    void aProjectWithoutAMainClassIsToldWhatToAdd() throws IOException {
        write(home.resolve("game/pom.xml"), "<project/>");
        assertThat(copra("run", "game")).isEqualTo(2);
        assertThat(err.toString()).contains("<copra.mainClass>");
    }

    @Test
    void aMisspeltMainClassIsNamed() throws IOException {
        write(home.resolve("game/pom.xml"), GAME_POM.replace("EchoGame", "EkkoGame"));
        assertThat(copra("run", "game")).isEqualTo(1);
        assertThat(err.toString()).contains("sets copra.mainClass to dev.copra.cli.EkkoGame");
    }

    @Test
    void aBrokenPomIsNamed() throws IOException {
        write(home.resolve("game/pom.xml"), "<project>");
        assertThat(copra("run", "game")).isEqualTo(1);
        assertThat(err.toString()).contains("pom.xml is not a valid pom").doesNotContain("\tat ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "fly", "run --frames 0", "run --frames many", "run --seed", "run --fast", "run a b"})
    void wrongUsageBuildsNothing(String line) {
        assertThat(copra(line.isEmpty() ? new String[0] : line.split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains("--help").doesNotContain("\tat ");
        assertThat(built).isEmpty();
    }

    @Test
    void helpGoesToStandardOutput() {
        assertThat(copra("--help")).isZero();
        assertThat(copra("run", "--help")).isZero();
        assertThat(out.toString()).contains("Usage: copra run", "--screenshot");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void eachHostGetsOnlyTheOptionsThatItKnows() {
        assertThat(new Host("Linux", root, 17).javaCommand()).hasSize(2).endsWith("--enable-native-access=ALL-UNNAMED");
        assertThat(new Host("Mac OS X", root, 25).javaCommand())
                .contains("--sun-misc-unsafe-memory-access=allow", "-XstartOnFirstThread");
    }

    private int copra(String... args) {
        return Copra.commandLine(new Checkout(root), home, maven)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    private void pretendToBuild(Path reactor, List<String> arguments) throws IOException {
        String[] projects = arguments.get(arguments.indexOf("--projects") + 1).split(",");
        write(root.resolve("library.jar"), "");
        built.add(reactor.resolve(projects[0]).normalize().getFileName().toString());
        for (String project : projects) {
            pretendToCompile(reactor.resolve(project).normalize());
        }
    }

    private void pretendToCompile(Path game) throws IOException {
        write(
                game.resolve("target/copra/dependencies"),
                root.resolve("library.jar").toString());
        for (String classes : List.of("target/classes", "target/quick/classes")) {
            Path folder = Files.createDirectories(game.resolve(classes).resolve("dev/copra/cli"));
            try (InputStream compiled = EchoGame.class.getResourceAsStream("EchoGame.class")) {
                Files.write(folder.resolve("EchoGame.class"), compiled.readAllBytes());
            }
        }
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
