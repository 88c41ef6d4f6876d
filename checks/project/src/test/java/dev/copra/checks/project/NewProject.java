package dev.copra.checks.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** A release, unpacked outside the checkout, and the project that its {@code copra new} made. One serves all tests. */
public final class NewProject implements AutoCloseable {
    public static final String TITLE = "3 Cats & a \"Dog\"";

    /** Gives it to a test as a parameter. */
    public static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == NewProject.class;
        }

        @Override
        public NewProject resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(NewProject.class, key -> make(), NewProject.class);
        }
    }

    final Path temp;
    final Machine machine;
    final Path zip;
    final Path release;
    final Path folder;
    final String verifyLog;

    private final Map<String, Machine.Job> builds = new HashMap<>();

    private NewProject() throws IOException, InterruptedException {
        Path checkout = Path.of(System.getProperty("copra.checkout"));
        Path output = Path.of("").toAbsolutePath().relativize(Path.of(System.getProperty("copra.output")));
        temp = Files.createTempDirectory("copra").toRealPath();
        machine = new Machine(temp);
        Path downloads = temp.resolve("my downloads");
        zip = Path.of(machine.run(temp, checkout.resolve("scripts/dist"), downloads, "--packaged-in", output));
        machine.run(downloads, "unzip", "-q", zip);
        release = downloads.resolve(zip.getFileName().toString().replace(".zip", ""));
        machine.run(temp, "chmod", "-R", "a-w", release);

        // An earlier build of the same version, which must not be used.
        String version = release.getFileName().toString().replace("copra-", "");
        Path stale = Files.createDirectories(machine.installed("copra-core").resolve(version));
        Files.writeString(stale.resolve("copra-core-" + version + ".jar"), "stale");

        folder = temp.resolve("my games").resolve(TITLE);
        machine.run(temp, copra(), "new", folder);
        // Before any other command, which would install the engine again.
        verifyLog = machine.run(folder, "mvn", "-B", "verify");
        // These go on beside each other and the tests, to save time.
        for (String target : List.of("desktop", "web", "android")) {
            builds.put(
                    target, machine.start(folder, copra(), "build", "--target", target, "--out", "../for " + target));
        }
    }

    /** Waits for {@code copra build}, and returns the file that it printed. */
    public Path builtFor(String target) throws IOException, InterruptedException {
        return Path.of(builds.get(target).result());
    }

    /** Returns the picture that the project's own test expects after two seconds. */
    public Path picture() {
        return folder.resolve("src/test/pictures/start.png");
    }

    Path copra() {
        return release.resolve("bin/copra");
    }

    @Override
    public void close() throws IOException, InterruptedException {
        for (Machine.Job build : builds.values()) {
            build.process().destroy();
            build.process().waitFor();
        }
        machine.run(temp, "chmod", "-R", "u+w", release);
        // The walk follows no link, so the real Maven repository is safe.
        try (Stream<Path> walk = Files.walk(temp)) {
            for (Path entry : walk.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(entry);
            }
        }
    }

    private static NewProject make() {
        try {
            return new NewProject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
