package dev.copra.dev.internal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A game as its own process, started from its build folder with the flag, as the command or an IDE starts it. */
class WatchFlagTest {
    @TempDir
    Path folder;

    private Process game;
    private final StringBuilder said = new StringBuilder();

    @AfterEach
    void stop() throws InterruptedException {
        game.destroyForcibly().waitFor();
    }

    @Test
    @Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void itFindsItsProjectAndFollowsTheSourceRatherThanTheBuildsCopies() throws IOException {
        var files = new GameProject(folder.resolve("my game"));
        files.saveText("word.txt", "first");
        files.start = """
                var assets = getDirector().assets();
                System.out.println("Old code: " + (assets.exists("word.txt") ? assets.text("word.txt") : "nothing"));""";
        files.build();
        Path built = files.project.built();
        Files.writeString(Files.createDirectories(built.resolve("assets")).resolve("word.txt"), "the copy");
        game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        built + File.pathSeparator + System.getProperty("java.class.path"),
                        "game.Game",
                        "--watch",
                        "--headless",
                        "--frames=" + Long.MAX_VALUE)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        BufferedReader output = game.inputReader();
        await("Old code: first", output);

        Files.delete(files.project.assets().resolve("word.txt"));
        await("Old code: nothing", output);

        files.start = files.start.replace("Old", "New");
        files.saveCode();
        await("New code: nothing", output);
        await("Reloaded the code", output);
    }

    private void await(String words, BufferedReader output) throws IOException {
        String line;
        do {
            line = output.readLine();
            assertThat(line).as("a line with \"%s\" after:%n%s", words, said).isNotNull();
            said.append(line).append('\n');
        } while (!line.contains(words));
    }
}
