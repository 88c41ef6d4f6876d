package dev.copra.checks.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A user's computer, as far as programs can tell: its own Maven repository, cache, saves and keys, and no locale. */
final class Machine {
    /** Only a hang takes this long. */
    private static final int PATIENCE_MINUTES = 10;

    /** A program that has been started. */
    record Job(List<String> command, Process process, Path out, Path err) {
        /** Waits for it to succeed, and returns its standard output. */
        String result() throws IOException, InterruptedException {
            try {
                assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                        .as("%s ends", command)
                        .isTrue();
            } finally {
                process.destroy();
            }
            assertThat(process.exitValue())
                    .as("%s%n%s%s", command, Files.readString(out), Files.readString(err))
                    .isZero();
            return Files.readString(out).strip();
        }
    }

    private final Path home;
    private final Path repository;

    /** Takes a folder that holds no space, since Maven's options cannot. */
    Machine(Path home) throws IOException {
        this.home = home;
        repository = home.resolve("maven");
        // Everything that the build has downloaded is shared through links, except for Copra itself.
        Path real = Path.of(System.getProperty("copra.localRepository"));
        linkAllBut("dev", real, repository);
        linkAllBut("copra", real.resolve("dev"), repository.resolve("dev"));
    }

    /** Returns the folder of one of Copra's modules in Maven's local repository. */
    Path installed(String module) {
        return repository.resolve("dev/copra").resolve(module);
    }

    String run(Path folder, Object... command) throws IOException, InterruptedException {
        return start(folder, command).result();
    }

    Job start(Path folder, Object... command) {
        try {
            List<String> words = Stream.of(command).map(String::valueOf).toList();
            Path out = Files.createTempFile(home, "out", ".txt");
            Path err = Files.createTempFile(home, "err", ".txt");
            ProcessBuilder builder = new ProcessBuilder(words)
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            Map<String, String> variables = builder.environment();
            variables.keySet().removeIf(name -> name.matches("LANG|LC_.*|MAVEN_(PROJECT)?BASEDIR|MAVEN_CMD_LINE_ARGS"));
            variables.merge(
                    "MAVEN_OPTS",
                    "-XX:TieredStopAtLevel=1 -Dmaven.repo.local=" + repository,
                    (theirs, ours) -> theirs + " " + ours);
            for (String name : List.of("XDG_CACHE_HOME", "XDG_DATA_HOME", "ANDROID_HOME", "ANDROID_USER_HOME")) {
                variables.put(name, home.resolve(name).toString());
            }
            return new Job(words, builder.start(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(Files.createDirectories(from))) {
            for (Path entry : entries) {
                if (!entry.endsWith(name)) {
                    Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
                }
            }
        }
    }
}
