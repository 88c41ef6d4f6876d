package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Sites written by the real command. Each is built once for the whole run. */
final class Sites {
    static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();
    static final String PROBE = CHECKOUT.resolve("checks/web-game").toString();

    private static final Path FOLDER = Path.of("target/sites").toAbsolutePath();
    private static final Map<String, Path> BUILT = new HashMap<>();

    private Sites() {}

    static Path flyer() {
        return BUILT.computeIfAbsent("flyer", game -> build(game, FOLDER.resolve("flyer")));
    }

    static Path probe() {
        return BUILT.computeIfAbsent(PROBE, game -> buildProbe(FOLDER.resolve("probe")));
    }

    /** It is recordable as under {@code copra run}, so its code is compiled only once. */
    static Path buildProbe(Path out) {
        return build(PROBE, out, "--recordable");
    }

    static ProcessBuilder copra(String... arguments) {
        List<String> command = new ArrayList<>(List.of(CHECKOUT.resolve("copra").toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    static Path build(String game, Path out, String... options) {
        try {
            Path log = Files.createDirectories(FOLDER).resolve("build.log");
            ProcessBuilder command = copra("build", game, "--target", "web", "--out", out.toString());
            command.command().addAll(List.of(options));
            Process process = command.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try {
                assertThat(process.waitFor(10, TimeUnit.MINUTES))
                        .as("the build ends")
                        .isTrue();
            } finally {
                process.destroy();
            }
            assertThat(Files.readString(log)).endsWith(out.resolve("index.html") + "\n");
            assertThat(process.exitValue()).isZero();
            return out;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
