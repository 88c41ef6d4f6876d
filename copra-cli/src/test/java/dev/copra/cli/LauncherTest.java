package dev.copra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real script and the real Maven, on a small checkout with awkward folder names. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final Path REPOSITORY = Path.of("..");
    private static final String GAME = """
            public class Main {
                public static void main(String[] args) {
                    System.out.println(engine.Engine.name() + " " + String.join("|", args));
                }
            }
            """;

    private record Result(int status, String out, String err) {}

    @TempDir
    Path temp;

    private Path checkout;
    private Path home;
    private String version;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = temp.resolve("my checkout");
        home = Files.createDirectory(temp.resolve("my home")).toRealPath();
        for (String part :
                List.of("copra", ".mvn", "scripts/toolchain.sh", "copra-cli/pom.xml", "copra-cli/src/main")) {
            copy(part);
        }
        String parent = Files.readString(REPOSITORY.resolve("pom.xml"));
        version = parent.replaceFirst("(?s).*?<version>(.*?)</version>.*", "$1");
        write(
                checkout.resolve("pom.xml"),
                parent.replaceFirst(
                        "(?s)<modules>.*?</modules>",
                        "<modules><module>copra-engine</module><module>copra-dev</module><module>samples/showcase</module></modules>"));
        write(checkout.resolve("copra-dev/pom.xml"), pom(parent("..") + "<artifactId>copra-dev</artifactId>"));
        write(checkout.resolve("copra-dev/src/main/java/Tools.java"), "class Tools {}");
        write(checkout.resolve("copra-engine/pom.xml"), pom(parent("..") + "<artifactId>engine</artifactId>"));
        writeEngine("\"first\"");
        write(
                checkout.resolve("samples/showcase/pom.xml"),
                gamePom(parent("../..") + "<artifactId>showcase</artifactId>"));
        write(checkout.resolve("samples/showcase/src/main/java/Main.java"), GAME);
        Files.createSymbolicLink(home.resolve("copra"), Path.of("../my checkout/copra"));
    }

    @Test
    void buildsWhatIsStaleAndRunsIt() throws Exception {
        String played = "first --screenshot|" + home.resolve("a b.png") + "\n";
        assertThat(copra(Map.of(), "run", "--screenshot", "a b.png"))
                .isEqualTo(new Result(0, played, "Building the copra command...\nBuilding showcase...\n"));
        assertThat(copra(Map.of(), "run", "--screenshot", "a b.png")).isEqualTo(new Result(0, played, ""));

        writeEngine("oops");
        Result broken = copra(Map.of(), "run");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.err()).contains("Engine.java", "oops", "The build failed");

        writeEngine("\"second\"");
        write(home.resolve("cat & mouse/src/main/java/Main.java"), GAME);
        write(
                home.resolve("cat & mouse/pom.xml"),
                gamePom("<groupId>mine</groupId><artifactId>game</artifactId><version>1</version>"));
        assertThat(copra(Map.of(), "run", "cat & mouse", "--stats"))
                .isEqualTo(new Result(0, "second --stats\n", "Building cat & mouse...\n"));
    }

    @Test
    void namesAMissingOrOldJdk() throws Exception {
        Map<String, String> environment =
                Map.of("JAVA_HOME", temp.resolve("jdk").toString());
        assertFails(copra(environment, "run"), "holds no bin/java");

        writeProgram("jdk/bin/java", "echo 'openjdk version \"11.0.2\" 2019-01-15' >&2");
        assertFails(copra(environment, "run"), "is Java 11.0.2, and Copra needs 17 or later");
    }

    @Test
    void namesAnOldMaven() throws Exception {
        writeProgram("bin/mvn", "echo 'Apache Maven 3.6.3'");
        assertFails(
                copra(Map.of("PATH", temp.resolve("bin") + ":" + System.getenv("PATH")), "run"),
                "Maven is version 3.6.3");
    }

    private static void assertFails(Result result, String reason) {
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(reason).hasLineCount(1);
    }

    private Result copra(Map<String, String> environment, String... args) throws Exception {
        List<String> command = new ArrayList<>(List.of(home.resolve("copra").toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectOutput(temp.resolve("out").toFile())
                .redirectError(temp.resolve("err").toFile());
        builder.environment().putAll(environment);
        int status = builder.start().waitFor();
        // A JVM announces options that it finds in the environment, and a first build has downloads to report.
        String err = Files.readString(temp.resolve("err")).replaceAll("(?m)^((NOTE: )?Picked up |  Download).*\n", "");
        return new Result(status, Files.readString(temp.resolve("out")), err);
    }

    private String parent(String folder) {
        return "<parent><groupId>dev.copra</groupId><artifactId>copra-parent</artifactId><version>" + version
                + "</version><relativePath>" + folder + "</relativePath></parent>";
    }

    private String gamePom(String identity) {
        return pom(identity + """
                <properties>
                  <copra.mainClass>Main</copra.mainClass>
                  <maven.compiler.source>17</maven.compiler.source>
                  <maven.compiler.target>17</maven.compiler.target>
                </properties>
                <dependencies>
                  <dependency><groupId>dev.copra</groupId><artifactId>engine</artifactId><version>%s</version></dependency>
                </dependencies>
                """.formatted(version));
    }

    private static String pom(String body) {
        return "<project><modelVersion>4.0.0</modelVersion>" + body + "</project>";
    }

    private void writeEngine(String name) throws IOException {
        write(
                checkout.resolve("copra-engine/src/main/java/engine/Engine.java"),
                "package engine; public class Engine { public static String name() { return " + name + "; } }");
    }

    private void writeProgram(String path, String script) throws IOException {
        write(temp.resolve(path), "#!/bin/sh\n" + script + "\n");
        assertThat(temp.resolve(path).toFile().setExecutable(true)).isTrue();
    }

    private void copy(String part) throws IOException {
        try (Stream<Path> files = Files.walk(REPOSITORY.resolve(part))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = checkout.resolve(REPOSITORY.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
