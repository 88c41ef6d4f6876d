package dev.copra.desktop.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayFlagsTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private Path file;
    private String title = "Wander";
    private int updates;
    private IntConsumer onUpdate = update -> {};

    private final class Wander extends Scene {
        private final ColorRect dot = addChild(new ColorRect(9, 9, Color.RED));

        Wander() {
            updates = 0;
            scheduleUpdate();
        }

        @Override
        protected void update(float dt) {
            dot.setPosition(
                    getDirector().random().nextFloat(0, 190),
                    getDirector().random().nextFloat(0, 90));
            onUpdate.accept(++updates);
        }
    }

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("my run.replay");
    }

    @Test
    void aReplayStopsWhereTheRecordingDidWithTheSamePicture() {
        assertThat(launch("--record", file, "--frames", 200, "--screenshot", picture("a")))
                .isZero();
        assertThat(messages()).contains("Recorded 200 frames in " + file);

        assertThat(launch("--replay", file, "--screenshot", picture("b"))).isZero();

        assertThat(updates).isEqualTo(199);
        assertThat(picture("b")).hasSameBinaryContentAs(picture("a"));
        assertThat(messages()).contains("Replayed 200 frames", "no difference");
    }

    @Test
    void aReplayCanStopSoonerAndRecordingChangesNothing() {
        launch("--seed", 4, "--frames", 50, "--screenshot", picture("plain"));
        launch("--seed", 4, "--record", file);

        assertThat(launch("--replay", file, "--frames", 50, "--screenshot", picture("replayed")))
                .isZero();

        assertThat(picture("replayed")).hasSameBinaryContentAs(picture("plain"));
        assertThat(messages()).contains("Replayed 50 frames", "120 in all");
    }

    @Test
    void aGameThatEndsItselfLeavesItsLastPicture() {
        onUpdate = update -> when(update == 70, Director.current()::end);
        launch("--record", file, "--screenshot", picture("a"));

        assertThat(launch("--replay", file, "--screenshot", picture("b"))).isZero();

        assertThat(picture("b")).hasSameBinaryContentAs(picture("a"));
    }

    @Test
    void aDifferenceNamesItsFrameAndLeavesAPictureOfIt() {
        launch("--record", file);
        onUpdate = update -> when(update == 30, Director.current().random()::nextFloat);

        assertThat(launch("--replay", file, "--screenshot", picture("there"))).isEqualTo(1);

        assertThat(updates).isEqualTo(30);
        assertThat(messages()).contains("at frame 31 of 120").doesNotContain("\tat ");
        assertThat(picture("there")).isNotEmptyFile();
    }

    @Test
    void aRecordedCrashComesAgainAndItsMendingIsReported() {
        onUpdate = update -> when(update == 70, () -> Integer.parseInt("seventy"));
        assertThat(launch("--record", file)).isEqualTo(1);
        assertThat(messages()).contains("--replay \"" + file + "\"");

        assertThat(launch("--replay", file)).isEqualTo(1);
        assertThat(messages()).contains("NumberFormatException", "frame 71", "as the recorded run did");

        onUpdate = update -> {};
        assertThat(launch("--replay", file)).isZero();
        assertThat(messages()).contains("crashed here, and this one did not", "seventy");
    }

    @Test
    void theFileIsWholeWhileTheGameStillRuns() {
        Path copy = folder.resolve("copy.replay");
        onUpdate = update -> when(update == 150, () -> copy(file, copy));
        launch("--record", file, "--frames", 200);
        onUpdate = update -> {};

        assertThat(launch("--replay", copy)).isZero();

        assertThat(messages()).contains("Replayed 120 frames", "still running");
    }

    @Test
    void aFileThatCannotBeReplayedIsRefusedBeforeTheGameStarts() throws IOException {
        launch("--record", file);
        byte[] whole = Files.readAllBytes(file);
        Path cut = Files.write(folder.resolve("cut.replay"), Arrays.copyOf(whole, whole.length / 2));
        title = "Another";

        assertRefused(1, "of the game \"wander\"", "--replay", file);
        assertRefused(1, "cut.replay is cut off", "--replay", cut);
        assertRefused(1, "There is no recording at", "--replay", folder.resolve("none"));
        assertRefused(1, "is a folder", "--replay", folder);
        assertRefused(1, "its folder does not exist", "--record", folder.resolve("no/where"));
        assertRefused(2, "cannot go with --seed", "--replay", file, "--seed", 1);
        assertRefused(2, "cannot go with --record", "--replay", file, "--record", file);
        assertThat(file).hasBinaryContent(whole);
    }

    private void assertRefused(int status, String message, Object... args) {
        updates = -1;
        assertThat(launch(args)).isEqualTo(status);
        assertThat(messages()).contains(message).hasLineCount(1);
        assertThat(updates).isEqualTo(-1);
    }

    private int launch(Object... args) {
        err.reset();
        var words = new ArrayList<>(Arrays.stream(args).map(String::valueOf).toList());
        words.add("--headless");
        var log = new PrintStream(err, true, UTF_8);
        return new Launcher(Application.of(title, 200, 100, Wander::new), log, log).launch(words);
    }

    private String messages() {
        return err.toString(UTF_8);
    }

    private Path picture(String name) {
        return folder.resolve(name + ".png");
    }

    private static void when(boolean condition, Runnable action) {
        if (condition) {
            action.run();
        }
    }

    private static void copy(Path from, Path to) {
        try {
            Files.copy(from, to);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
