package dev.copra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Option;

/** What every target is given, seen through two stand-in targets and a stand-in for Maven. */
class BuildCommandTest {
    private static final String FONTS = "net/sf/jasperreports/fonts/dejavu/";
    private static final String APPLICATION = "<copra.application>dev.copra.app.Games$Good</copra.application>";

    @TempDir
    static Path compiled;

    @TempDir
    Path temp;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<String> built = new ArrayList<>();
    private final Recorder toaster = new Recorder("toaster", List.of(new Slices()));
    private final Recorder kettle = new Recorder("kettle", List.of());
    private final List<Path> dependencies = new ArrayList<>();
    private Path root;
    private Path game;
    private Path fonts;

    @BeforeAll
    static void compileGames() throws IOException {
        Path application =
                write(compiled.resolve("Application.java"), "package dev.copra.app; public interface Application {}");
        Path games = write(compiled.resolve("Games.java"), """
                package dev.copra.app;
                public class Games {
                    public static class Good implements Application { static { if (true) throw new Error("ran"); } }
                    static class Hidden implements Application { public Hidden() {} }
                    public abstract static class Partial implements Application {}
                    public static class Needy implements Application { public Needy(int lives) {} }
                }
                """);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-d",
                                compiled.toString(),
                                application.toString(),
                                games.toString()))
                .isZero();
    }

    @BeforeEach
    void makeCheckoutAndGame() throws IOException {
        root = Files.createDirectories(temp.resolve("checkout/samples"))
                .getParent()
                .toRealPath();
        game = Files.createDirectories(temp.resolve("my game")).toRealPath();
        fonts = jar(
                "repository/jasperreports-fonts/7/fonts.jar",
                Map.of(
                        FONTS + "DejaVuSans.ttf",
                        "regular",
                        FONTS + "DejaVuSans-Bold.ttf",
                        "bold",
                        FONTS + "DejaVuSerif.ttf",
                        "unused",
                        FONTS + "LICENSE",
                        "terms"));
        dependencies.add(compiled);
        writePom(APPLICATION);
    }

    @Test
    void printsWhatTheTargetBuiltAndPassesItsOptions() {
        assertThat(copra("build", "--target", "toaster", "--slices", "3", "--out", "../new/$site"))
                .isZero();

        assertThat(out.toString().strip())
                .isEqualTo(game.resolveSibling("new/$site/toast").toString());
        assertThat(game.resolveSibling("new/$site")).isDirectory();
        assertThat(((Slices) toaster.options.get(0)).count).isEqualTo(3);
        assertThat(kettle.given).isNull();
    }

    @Test
    void runGoesToTheTargetAndNeedsNoMainClass() {
        assertThat(copra("run", "--target", "kettle")).isZero();
        assertThat(kettle.ran).isTrue();

        assertThat(copra("run")).isEqualTo(1);
        assertThat(err.toString()).contains("Add <copra.mainClass>");
    }

    @Test
    void metadataFallsBackOnTheProjects() throws IOException {
        Metadata metadata = build().metadata();

        assertThat(List.of(metadata.name(), metadata.id(), metadata.version(), metadata.orientation()))
                .containsExactly("my game", "org.g7up.big_hit", "2.1-SNAPSHOT", Metadata.Orientation.ANY);
        assertThat(ImageIO.read(new ByteArrayInputStream(metadata.icon().png(48)))
                        .getWidth())
                .isEqualTo(48);
    }

    @Test
    void metadataComesFromThePropertiesAsText() throws IOException {
        writePom(APPLICATION + """
                <hero>Tom &amp; "$1"</hero>
                <copra.name>${hero}
                  &lt;b&gt; 游戏</copra.name>
                <copra.id>com.example.tom</copra.id>
                <copra.version>${project.version}.7</copra.version>
                <copra.orientation>Portrait</copra.orientation>
                """);
        Metadata metadata = build().metadata();

        assertThat(List.of(metadata.name(), metadata.id(), metadata.version(), metadata.orientation()))
                .containsExactly(
                        "Tom & \"$1\" <b> 游戏", "com.example.tom", "2.1-SNAPSHOT.7", Metadata.Orientation.PORTRAIT);
    }

    @Test
    void anIconIsAveragedAsItShrinks() throws IOException {
        BufferedImage stripes = new BufferedImage(512, 512, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 512 * 512; i += 4) {
            stripes.setRGB(i % 512, i / 512, 0xFFFFFF);
        }
        ImageIO.write(stripes, "png", game.resolve("icon.png").toFile());
        writePom(APPLICATION + "<copra.icon>icon.png</copra.icon>");

        BufferedImage small =
                ImageIO.read(new ByteArrayInputStream(build().metadata().icon().png(48)));
        assertThat(small.getRGB(20, 20) & 255).isBetween(60, 68);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            copra.id          | flyer          | two or more words
            copra.id          | com.my-game    | two or more words
            copra.version     | latest         | up to three numbers
            copra.orientation | sideways       | landscape, portrait or any
            copra.name        | ${from.parent} | refers to ${from.parent}
            copra.name        | ${copra.name}  | refers to ${copra.name}
            copra.icon        | gone.png       | gone.png is missing
            copra.icon        | pom.xml        | is not a picture
            copra.icon        | wide.png       | is 4x2 pixels
            """)
    void badMetadataIsNamedBeforeAnythingIsBuilt(String property, String value, String advice) throws IOException {
        ImageIO.write(
                new BufferedImage(4, 2, BufferedImage.TYPE_INT_RGB),
                "png",
                game.resolve("wide.png").toFile());
        writePom(APPLICATION + "<" + property + ">" + value + "</" + property + ">");

        assertThat(copra("build", "--target", "kettle")).isEqualTo(1);
        assertThat(err.toString()).contains(property, advice).doesNotContain("\tat ");
        assertThat(built).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Games, is not an Application",
        "Games$Hidden, is not public",
        "Games$Partial, is abstract",
        "Games$Needy, has no such constructor",
        "Gams, has no class dev.copra.app.Gams",
        "Games(); evil, full name"
    })
    void aClassThatALauncherCannotMakeIsExplained(String name, String fault) throws IOException {
        writePom("<copra.application>dev.copra.app." + name + "</copra.application>");

        assertThat(copra("build", "--target", "kettle")).isEqualTo(1);
        assertThat(err.toString()).contains("copra.application", fault);
        assertThat(kettle.given).isNull();
    }

    @Test
    void theDesktopsLibrariesAreLeftOut() throws IOException {
        Path library = jar("repository/com/example/library.jar", Map.of());
        Path desktop = Files.createDirectories(root.resolve("copra-desktop/target/quick/classes"));
        dependencies.addAll(List.of(desktop, jar("repository/org/lwjgl/lwjgl/lwjgl.jar", Map.of()), fonts, library));

        assertThat(build().classPath()).containsExactly(game.resolve("target/classes"), compiled, library);
    }

    @Test
    void assetsComeFromTheGameFirstAndThenItsLibraries() throws IOException {
        write(game.resolve("src/main/resources/assets/hero.png"), "the game's");
        dependencies.add(jar(
                "repository/skins.jar",
                Map.of("assets/hero.png", "the library's", "assets/ui/a b.png", "button", "other.txt", "")));
        Path copy = temp.resolve("copy");

        assertThat(build().copyAssetsTo(copy)).containsExactly("hero.png", "ui/a b.png");
        assertThat(copy.resolve("hero.png")).hasContent("the game's");
        assertThat(copy.resolve("ui/a b.png")).hasContent("button");
    }

    @Test
    void aDeletedAssetDoesNotShip() throws IOException {
        Path secret = write(game.resolve("src/main/resources/assets/secret.png"), "");
        assertThat(build().copyAssetsTo(temp.resolve("before"))).containsExactly("secret.png");

        Files.delete(secret);
        assertThat(build().copyAssetsTo(temp.resolve("after"))).isEmpty();
    }

    @Test
    void onlyTheDefaultFontsShipEvenIfTheGameLeavesOutTheDesktop() throws Exception {
        Build build = build();
        Files.createDirectories(root.resolve("copra-desktop"));
        dependencies.add(fonts);
        Path copy = temp.resolve("copy");

        assertThat(build.copyDefaultFontsTo(copy)).containsExactly("DejaVuSans-Bold.ttf", "DejaVuSans.ttf", "LICENSE");
        assertThat(copy.toFile().list()).hasSize(3);
        assertThat(copy.resolve("LICENSE")).hasContent("terms");
        assertThat(built).containsExactly("my game", "copra-desktop");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            build                                | --target toaster or --target kettle
            build --target desktop               | The targets are: toaster, kettle.
            build --target kettle --slices 2     | --slices goes with --target toaster
            build --target kettle --out pom.xml  | is a file
            run --slices 2                       | --slices goes with --target toaster
            run --target kettle --headless       | --headless is for the desktop
            """)
    void wrongUsageBuildsNothing(String line, String advice) {
        assertThat(copra(line.split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains(advice, "--help");
        assertThat(built).isEmpty();
    }

    private Build build() {
        assertThat(copra("build", "--target", "kettle")).as("%s", err).isZero();
        return kettle.given;
    }

    private int copra(String... args) {
        Workplace workplace = new Workplace(new Checkout(root), game, this::pretendToBuild);
        return Copra.commandLine(workplace, new Targets(List.of(toaster, kettle)))
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    private void pretendToBuild(Path reactor, List<String> arguments) throws IOException {
        Path project = reactor.resolve(arguments.get(arguments.indexOf("--projects") + 1))
                .normalize();
        built.add(project.getFileName().toString());
        Files.createDirectories(project.resolve(project.equals(game) ? "target/classes" : "target/quick/classes"));
        Resources.copy(List.of(project), "src/main/resources", name -> true, project.resolve("target/classes"));
        write(project.resolve("target/copra/dependencies"), Processes.classPath(dependencies));
    }

    private void writePom(String properties) throws IOException {
        write(game.resolve("pom.xml"), """
                <project>
                  <parent><groupId>org.7up</groupId><artifactId>games</artifactId><version>2.1-SNAPSHOT</version></parent>
                  <artifactId>big-hit</artifactId>
                  <properties>%s</properties>
                </project>
                """.formatted(properties));
    }

    private Path jar(String name, Map<String, String> entries) throws IOException {
        Path file = temp.resolve(name);
        Files.createDirectories(file.getParent());
        try (FileSystem jar = FileSystems.newFileSystem(file, Map.of("create", "true"))) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                write(jar.getPath("/", entry.getKey()), entry.getValue());
            }
        }
        return file;
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static final class Slices {
        @Option(names = "--slices")
        int count;
    }

    private static final class Recorder implements DeviceTarget {
        private final String name;
        private final List<Object> options;
        private Build given;
        private boolean ran;

        Recorder(String name, List<Object> options) {
            this.name = name;
            this.options = options;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public List<Object> buildOptions() {
            return options;
        }

        @Override
        public List<Object> runOptions() {
            return options;
        }

        @Override
        public Path build(Build build, Path folder) {
            given = build;
            return folder.resolve("toast");
        }

        @Override
        public void run(Build build, RecordingFiles recordings) {
            ran = true;
        }
    }
}
