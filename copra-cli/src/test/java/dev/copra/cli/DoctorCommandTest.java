package dev.copra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** Each test starts from a made-up Linux desktop that lacks nothing, and takes something away. */
class DoctorCommandTest {
    @TempDir
    Path home;

    private final Map<String, String> environment = new HashMap<>(Map.of("DISPLAY", ":0"));
    private final Map<String, String> programs =
            new HashMap<>(Map.of("mvn", "Apache Maven 3.9.16 (abc)\nJava version: 21"));
    private final List<String> libraries = new ArrayList<>(
            List.of("libEGL.so.1", "libGL.so.1", "libEGL_mesa.so.0", "libX11.so.6", "libXext.so.6", "libpulse.so.0"));
    private String system = "Linux";
    private String processor = "amd64";
    private String libraryKind = "libc6,x86-64";
    private String report;

    @BeforeEach
    void installJdk() throws IOException {
        install("jdk/bin/javac");
        install("jdk/bin/keytool");
    }

    @Test
    void aCompleteMachinePasses() {
        assertThat(doctor()).isZero();
        assertThat(report)
                .contains("ok       JDK 21", "ok       Maven 3.9.16", "ok       An X11 display")
                .endsWith("Nothing needed is missing.");
    }

    @Test
    void aRuntimeIsNotAJdk() throws IOException {
        Files.delete(home.resolve("jdk/bin/javac"));

        assertThat(doctor()).isEqualTo(1);
        assertThat(report).contains("missing  A Java compiler", "JAVA_HOME").endsWith("missing for: every target.");
    }

    @ParameterizedTest
    @CsvSource({
        "Apache Maven 3.6.3, 1",
        "Apache Maven 3.8.1, 0",
        "Apache Maven 3.10.0, 0",
        "Apache Maven 4.0.0-rc-5, 0",
        "'', 1"
    })
    void mavenMustBeRecent(String answer, int status) {
        programs.put("mvn", answer);

        assertThat(doctor()).isEqualTo(status);
        assertThat(report.contains("3.8 or later")).isEqualTo(status == 1);
    }

    @ParameterizedTest
    @CsvSource({"libEGL.so.1, libegl1", "libGL.so.1, libgl1", "libEGL_mesa.so.0, libegl-mesa0", "libXext.so.6, libxext6"
    })
    void aMissingLibraryComesWithItsPackage(String library, String debianPackage) {
        libraries.remove(library);

        assertThat(doctor()).isEqualTo(1);
        assertThat(report)
                .contains("apt-get install", " " + debianPackage + " ")
                .endsWith("missing for: desktop.");
    }

    @Test
    void librariesForAnotherProcessorDoNotCount() {
        libraries.remove("libGL.so.1");
        programs.put("32-bit", "\n\tlibGL.so.1 (libc6) => /lib/i386-linux-gnu/libGL.so.1");

        assertThat(doctor()).isEqualTo(1);
        assertThat(report).contains("missing  OpenGL");
    }

    @Test
    void aServerWithNoDisplayOrSoundOnlyGetsNotes() {
        environment.put("DISPLAY", "");
        libraries.removeAll(List.of("libX11.so.6", "libpulse.so.0"));

        assertThat(doctor()).isZero();
        assertThat(report).contains("note     No display", "note     There is no sound library");
    }

    @Test
    void whatCannotBeCheckedIsNotCalledFineOrMissing() throws IOException {
        system = "Windows 11";
        install("jdk/bin/javac.exe");
        install("jdk/bin/keytool.exe");
        programs.put("mvn.cmd", programs.remove("mvn"));

        assertThat(doctor()).isZero();
        assertThat(report).contains("was not checked").doesNotContain("apt-get", "ok       OpenGL");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86", "riscv64"})
    void aProcessorWithNoNativeLibrariesIsNamed(String other) {
        processor = other;

        assertThat(doctor()).isEqualTo(1);
        assertThat(report).contains("missing  Native libraries for Linux on " + other);
    }

    private int doctor() {
        String listing = libraries.stream()
                .map(name -> "\t" + name + " (" + libraryKind + ") => /lib/" + name)
                .collect(Collectors.joining("\n", "9 libs found in cache\n", programs.getOrDefault("32-bit", "")));
        programs.put("/sbin/ldconfig", listing);
        Computer computer = new Computer(
                new Host(system, home.resolve("jdk"), 21),
                processor,
                environment,
                home,
                command -> Optional.ofNullable(programs.get(command.get(0))));
        StringWriter out = new StringWriter();
        int status = new CommandLine(new DoctorCommand(computer, Targets.standard()))
                .setOut(new PrintWriter(out, true))
                .execute();
        report = out.toString().strip();
        return status;
    }

    private void install(String program) throws IOException {
        Path file = home.resolve(program);
        Files.createDirectories(file.getParent());
        assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
    }
}
