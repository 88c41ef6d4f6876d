package dev.copra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.packaging.Parcel;
import dev.copra.checks.window.ChildProcess;
import dev.copra.checks.window.VirtualScreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One game in every form that it has on the desktop, each started from an empty folder. */
@EnabledOnOs(OS.LINUX)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DesktopBuildTest {
    private static final String NAME = "Zoes-Parcel-HOME";
    private static final String ON_THE_CLASS_PATH = "null null";

    @TempDir
    static Path temp;

    private static Project project;
    private static Path jar;
    private static Path image;
    private static Run fromTheIde;

    private record Run(List<String> output, Path picture) {}

    @BeforeAll
    static void buildAndPlayFromTheIde() throws Exception {
        project = new Project(temp);
        jar = project.build(temp.resolve("out dir"));
        image = jar.resolveSibling(NAME);
        fromTheIde = play(null, java("-cp", Processes.classPath(project.classPath()), Parcel.class.getName()));
    }

    @Test
    void fromTheIde() {
        assertFoundEverything(fromTheIde, ON_THE_CLASS_PATH, "my game/target/classes/assets", "skins-1.0.jar!/assets");
    }

    @Test
    void theJarAndTheModularImagePlayInAWindow() throws Exception {
        try (VirtualScreen screen = VirtualScreen.start(640, 480)) {
            assertFoundEverything(play(screen, java("-jar", jar.toString())), ON_THE_CLASS_PATH, NAME + ".jar!/assets");
            assertFoundEverything(
                    play(screen, launcher()),
                    "dev.copra.checks.packaging dev.copra.core",
                    "game.jar!/assets",
                    "skins-1.0.jar!/assets");
        }
    }

    @Test
    void theJarIsForEverySystemAndForPlayers() throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            List<String> names = file.stream().map(ZipEntry::getName).toList();

            assertThat(names.stream().filter(name -> name.matches("\\w+/\\w+/org/lwjgl/sdl/.+")))
                    .map(name -> name.replaceFirst("/org.*", ""))
                    .containsExactlyInAnyOrder(
                            "linux/x64", "linux/arm64", "macos/x64", "macos/arm64", "windows/x64", "windows/arm64");
            assertThat(project.classPath())
                    .map(entry -> Library.at(entry).name())
                    .contains("copra-dev", "copra-inspector");
            assertThat(names)
                    .contains("third-party-licenses.txt")
                    .noneMatch(name -> name.matches("dev/copra/(dev|inspector)/.*|.*DevelopmentTools|.*Serif.*"));
            assertThat(file.getManifest().getMainAttributes().getValue("Implementation-Title"))
                    .isEqualTo("@Zoë's \"Parcel\" & $HOME/..");
        }
    }

    @Test
    void theImageHasOnlyWhatThisSystemAndThisGameNeed() throws IOException {
        assertThat(Contents.filesUnder(image).keySet())
                .contains("lib/app/natives/libopenal.so", "lib/" + NAME + ".png")
                .noneMatch(name -> name.matches(".*(\\.dll|\\.dylib|-natives-.*|copra-dev.*|copra-inspector.*)"));
        assertThat(image.resolve("lib/runtime/release"))
                .content()
                .contains("java.base", "jdk.charsets")
                .doesNotContain("java.desktop");
        assertThat(image.resolve("third-party-licenses.txt"))
                .content()
                .contains("OpenAL Soft", "Java runtime", "Use these skins kindly.")
                .doesNotContain("TeaVM");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void buildingAgainAsNoModuleGivesTheSameJarAndKeepsTheUsersFiles() throws Exception {
        String before = Hashes.of(jar);
        Path note = Files.writeString(image.resolve("lib/app/note.txt"), "mine");
        Files.delete(project.resources().resolve("module-info.class"));

        assertThat(project.build(jar.getParent())).isEqualTo(jar);

        assertThat(Hashes.of(jar)).isEqualTo(before);
        assertThat(note).hasContent("mine");
        assertThat(image.resolve("lib/app/mods")).doesNotExist();
        assertFoundEverything(play(null, launcher()), ON_THE_CLASS_PATH, "game.jar!/assets", "skins-1.0.jar!/assets");
    }

    private static void assertFoundEverything(Run run, String modules, String... places) {
        assertThat(run.output()).contains("Own: from the game", "Library's: teal", "Modules: " + modules);
        List<String> missing =
                run.output().stream().filter(line -> line.startsWith("Missing")).toList();
        assertThat(missing).hasSize(2);
        assertThat(missing.get(0)).contains("levels/ninth.tmx").contains(places);
        assertThat(missing.get(1)).contains("Hero.png", "hero.png");
        assertThat(run.picture()).hasSameBinaryContentAs(fromTheIde.picture());
    }

    /** Draws offscreen if there is no screen. */
    private static Run play(VirtualScreen screen, List<String> start) throws Exception {
        Path home = Files.createTempDirectory(temp, "player");
        ProcessBuilder builder = ChildProcess.java(home, Parcel.class);
        List<String> command = new ArrayList<>(start);
        command.addAll(List.of("--frames", "3", "--screenshot", "last.png"));
        if (screen == null) {
            command.add("--headless");
        }
        builder.command(command);
        try (ChildProcess game = screen == null ? new ChildProcess(builder) : screen.launch(builder)) {
            assertThat(game.awaitExit()).as("%s", game.errors()).isZero();
            assertThat(game.errors()).noneMatch(line -> line.matches(".*(WARNING|LWJGL|offscreen).*"));
            return new Run(game.output(), home.resolve("last.png"));
        }
    }

    private static List<String> java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        // An IDE passes the options that copra run does. The jar must do without.
        command.addAll(0, Host.current().javaCommand().subList(0, command.contains("-jar") ? 1 : 2));
        return command;
    }

    private static List<String> launcher() {
        return List.of(image.resolve("bin").resolve(NAME).toString());
    }
}
