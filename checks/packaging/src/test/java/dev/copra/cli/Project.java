package dev.copra.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.packaging.Parcel;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@link Parcel} as a user's project, which the real command builds. Only Maven is left out: it has compiled it already. */
final class Project {
    private static final String OF_THE_GAME =
            "copra-(core|gl|desktop|ui|tiled|dev|inspector)|lwjgl.*|jlayer|jasper.*|jspecify";

    private final Path folder;
    private final Path checkout;
    private final List<Path> libraries = new ArrayList<>();

    Project(Path temp) throws Exception {
        folder = Files.createDirectories(temp.resolve("my game")).toRealPath();
        checkout = Files.createDirectories(temp.resolve("checkout"));
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <groupId>com.example</groupId>
                  <artifactId>parcel</artifactId>
                  <version>0.3-beta</version>
                  <properties>
                    <copra.mainClass>%s</copra.mainClass>
                    <copra.name>@Zoë's "Parcel" &amp; $HOME/..</copra.name>
                  </properties>
                </project>
                """.formatted(Parcel.class.getName()));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> Library.at(entry).name().matches(OF_THE_GAME))
                .forEach(libraries::add);
        libraries.add(library(
                temp.resolve("skins-1.0.jar"),
                Map.of(
                        "assets/skin/colour.txt", "teal",
                        "assets/first level/100% #1.txt", "from the library",
                        "META-INF/LICENSE.txt", "Use these skins kindly.")));
        Path compiled = Path.of(
                Parcel.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Contents.read(
                compiled,
                name -> true,
                (name, content) -> Folders.write(resources().resolve(name), content));
    }

    /** Returns the folder that stands for all the sources, and is copied to the classes as it is. */
    Path resources() {
        return folder.resolve("src/main/resources");
    }

    /** Returns what an IDE would run the game with. */
    List<Path> classPath() {
        return Stream.concat(Stream.of(classes()), libraries.stream()).toList();
    }

    /** Builds for the desktop, and returns the file that the command printed. */
    Path build(Path out) {
        StringWriter printed = new StringWriter();
        StringWriter errors = new StringWriter();
        Workplace workplace = new Workplace(new Checkout(checkout), folder, (reactor, arguments) -> compile());
        int status = Copra.commandLine(workplace, Targets.standard())
                .setOut(new PrintWriter(printed, true))
                .setErr(new PrintWriter(errors, true))
                .execute("build", "--target", "desktop", "--out", out.toString());
        assertThat(status).as("%s", errors).isZero();
        return Path.of(printed.toString().strip());
    }

    private void compile() throws IOException {
        Folders.delete(classes());
        Resources.copy(List.of(folder), "src/main/resources", name -> true, classes());
        Folders.write(
                folder.resolve("target/copra/dependencies"),
                Processes.classPath(libraries).getBytes(UTF_8));
    }

    private Path classes() {
        return folder.resolve("target/classes");
    }

    private static Path library(Path file, Map<String, String> entries) throws IOException {
        try (Archive jar = Archive.jar(file)) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                jar.add(entry.getKey(), entry.getValue().getBytes(UTF_8));
            }
        }
        return file;
    }
}
