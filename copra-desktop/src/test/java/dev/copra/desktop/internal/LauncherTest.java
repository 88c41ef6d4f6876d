package dev.copra.desktop.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.system.Platform;

class LauncherTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final List<Float> steps = new ArrayList<>();
    private final List<Float> firstRandoms = new ArrayList<>();
    private IntConsumer onFrame = frame -> {};

    /** A red bar along the bottom that is as many pixels long as there have been frames. */
    private final class Bar extends Scene {
        private final ColorRect bar = addChild(new ColorRect(0, 10, Color.RED));

        Bar() {
            firstRandoms.add(Director.current().random().nextFloat());
            Director.current().beforeDraw().connect(() -> bar.setContentSize(bar.getWidth() + 1, 10));
            scheduleUpdate();
        }

        @Override
        protected void update(float dt) {
            steps.add(dt);
            onFrame.accept(steps.size());
        }
    }

    @Test
    void headlessStepsASixtiethAndSavesTheLastFrame() throws IOException {
        Path file = folder.resolve("last frame.png");

        assertThat(launch("--headless", "--frames", "30", "--screenshot", file.toString()))
                .isZero();

        assertThat(steps)
                .hasSize(29) // The scene enters during the first frame, after that frame's updates.
                .allSatisfy(dt -> assertThat(dt).isCloseTo(1 / 60f, within(1e-7f)));
        assertThat(barLength(file)).isEqualTo(30);
        assertThat(out.toString(UTF_8)).isEmpty();
        assertThat(err.toString(UTF_8)).contains(file.toString()).hasLineCount(1);
    }

    @Test
    void headlessEndsByItself() throws IOException {
        Path file = folder.resolve("a.PNG");

        assertThat(launch("--headless", "--screenshot=" + file)).isZero();

        assertThat(barLength(file)).isEqualTo(120);
        assertThat(Options.HELP).contains("default is 120");
    }

    @Test
    void aGameThatEndsEarlyStillLeavesItsLastFrame() throws IOException {
        Path file = folder.resolve("a.png");
        onFrame = frame -> {
            if (frame == 5) {
                Director.current().end();
            }
        };

        assertThat(launch("--headless", "--screenshot", file.toString())).isZero();

        assertThat(steps).hasSize(5);
        assertThat(barLength(file)).isEqualTo(6);
    }

    @Test
    void theSeedFixesRandomNumbers() {
        launch("--headless", "--frames=1", "--seed", "-7");
        launch("--headless", "--frames=1", "--seed=-7");
        launch("--headless", "--frames=1", "--seed", "8");

        assertThat(firstRandoms.get(0)).isEqualTo(firstRandoms.get(1)).isNotEqualTo(firstRandoms.get(2));
    }

    @Test
    void statsAreShownOnlyOnRequest() {
        var visible = new ArrayList<Boolean>();
        onFrame = frame -> visible.add(Director.current().isStatsVisible());

        launch("--headless", "--frames=2");
        assertThat(visible).containsOnly(false);
        visible.clear();
        launch("--headless", "--frames=2", "--stats");
        assertThat(visible).containsOnly(true);
    }

    @Test
    void helpListsTheOptionsAndRunsNothing() {
        assertThat(launch("--frames", "--help")).isZero();

        assertThat(out.toString(UTF_8)).contains("Bar", "--headless", "--frames", "--screenshot", "--seed", "--stats");
        assertThat(firstRandoms).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--fast | \"--fast\" is not an option",
                "level1 | \"level1\" is not an option",
                "--stats=no | \"--stats=no\" is not an option",
                "--frames | --frames needs a value",
                "--screenshot --headless | --screenshot needs a value",
                "--frames ten | \"ten\"",
                "--frames 0 | from 1 up",
                "--frames=-3 | from 1 up",
                "--seed 1.5 | --seed needs a whole number",
                "--seed 99999999999999999999 | --seed needs a whole number",
                "--screenshot Main.java | ends in .png"
            })
    void wrongUsageIsOneSentenceAndStatusTwo(String args, String message) {
        assertThat(launch(args.split(" "))).isEqualTo(2);

        assertThat(err.toString(UTF_8)).contains(message).hasLineCount(1);
        assertThat(firstRandoms).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"missing/a.png, folder does not exist", "taken.png, is a folder"})
    void aBadScreenshotPathFailsBeforeTheGameRuns(String name, String reason) throws IOException {
        Files.createDirectory(folder.resolve("taken.png"));
        String file = folder.resolve(name).toString();

        assertThat(launch("--headless", "--screenshot", file)).isEqualTo(1);

        assertThat(err.toString(UTF_8)).contains(file, reason).hasLineCount(1);
        assertThat(firstRandoms).isEmpty();
    }

    @Test
    void aNameThatTheDiskRefusesFailsBeforeTheGameRuns() {
        assertThat(launch("--headless", "--screenshot", folder + "/" + "n".repeat(300) + ".png"))
                .isEqualTo(1);

        assertThat(firstRandoms).isEmpty();
    }

    @Test
    void anExceptionFromTheGameShowsItsOwnTraceAndSparesAnOlderScreenshot() throws IOException {
        Path file = Files.writeString(folder.resolve("a.png"), "older");
        onFrame = frame -> {
            throw new ArithmeticException("no lives left");
        };

        assertThat(launch("--headless", "--screenshot", file.toString())).isEqualTo(1);

        assertThat(err.toString(UTF_8))
                .startsWith("java.lang.ArithmeticException: no lives left")
                .contains("Bar.update");
        assertThat(file).hasContent("older");
    }

    @Test
    void anUnaskedScreenshotReplacesNothing() throws IOException {
        Files.createFile(folder.resolve("bar-screenshot.png"));

        assertThat(ScreenshotFile.unusedIn(folder, "bar").path()).isEqualTo(folder.resolve("bar-screenshot-2.png"));
        assertThat(ScreenshotFile.unusedIn(folder.resolve("gone"), "bar").path())
                .hasParentRaw(Path.of(System.getProperty("java.io.tmpdir")));
    }

    @ParameterizedTest
    @CsvSource({"LINUX, apt install", "WINDOWS, graphics driver", "MACOSX, comes with macOS"})
    void adviceOnMissingGlFitsTheSystem(Platform system, String advice) {
        assertThat(LaunchException.noGl("why", system)).hasMessageContainingAll("OpenGL 3.3", "why", advice);
    }

    private int launch(String... args) {
        var game = Application.of("Bar", 200, 100, Bar::new);
        return new Launcher(game, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8))
                .launch(List.of(args));
    }

    private static int barLength(Path screenshot) throws IOException {
        var picture = new StbImages().decode(screenshot.toString(), Files.readAllBytes(screenshot));
        assertThat(List.of(picture.width(), picture.height())).containsExactly(200, 100);
        int length = 0;
        while (ByteBuffer.wrap(picture.rgba()).getInt(4 * (95 * 200 + length)) == 0xFF0000FF) {
            length++;
        }
        return length;
    }
}
