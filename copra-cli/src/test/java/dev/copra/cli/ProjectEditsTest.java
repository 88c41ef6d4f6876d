package dev.copra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectEditsTest {
    @Test
    void anEditMadeDuringABuildIsNotMissed(@TempDir Path project) throws Exception {
        var edits = new ProjectEdits(project);
        Files.writeString(
                Files.createDirectories(project.resolve("src/main/java")).resolve("Game.java"), "");

        var waiting = new FutureTask<>(() -> {
            edits.await();
            return true;
        });
        Thread thread = new Thread(waiting);
        thread.setDaemon(true);
        thread.start();
        assertThat(waiting).succeedsWithin(1, TimeUnit.MINUTES);
    }
}
