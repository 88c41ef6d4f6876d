package dev.copra.checks.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoWindowTest {
    @TempDir
    Path home;

    @Test
    void wrongUsageEndsTheProcessWithStatusTwo() throws Exception {
        try (var game = new ChildProcess(ChildProcess.java(home, Probe.class, "--fullscreen"))) {
            assertThat(game.awaitExit()).isEqualTo(2);
            assertThat(game.errors()).singleElement().asString().contains("--fullscreen");
            assertThat(game.output()).isEmpty();
        }
    }

    @Test
    void headlessSaysNothingAndLeavesNothingBehind() throws Exception {
        try (var game = new ChildProcess(ChildProcess.java(home, Probe.class, "--headless", "--frames", "3"))) {
            assertThat(game.awaitExit()).isZero();
            assertThat(game.output()).endsWith("terminate after 3", "returned");
            assertThat(game.errors()).isEmpty();
            assertThat(home).isEmptyDirectory();
        }
    }

    /** The lists end as SDL's own does, with a driver that succeeds without a screen, or with one that fails. */
    @ParameterizedTest
    @ValueSource(strings = {"x11,offscreen", "x11,dummy", "x11"})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere a process cannot be kept from the display")
    void withNoDisplayItSaysSoAndNamesAScreenshot(String drivers) throws Exception {
        ProcessBuilder command = ChildProcess.java(home, Probe.class);
        command.environment().put("SDL_VIDEO_DRIVER", drivers);
        Path file = home.toRealPath().resolve("probe-screenshot.png");

        try (var game = new ChildProcess(command)) {
            assertThat(game.awaitExit()).isZero();
            assertThat(game.errors()).hasSize(2);
            assertThat(game.errors().get(0)).contains("no display");
            assertThat(game.errors().get(1)).endsWith(file.toString());
            assertThat(game.output()).contains("terminate after 120");
            assertThat(ImageIO.read(file.toFile()).getRGB(0, 199)).isEqualTo(0xFFFF0000);
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere a process cannot be kept from the driver")
    void withNoDriverItSaysWhatToInstall() throws Exception {
        ProcessBuilder command = ChildProcess.java(home, Probe.class, "--headless");
        command.environment()
                .put("__EGL_VENDOR_LIBRARY_FILENAMES", home.resolve("none.json").toString());

        try (var game = new ChildProcess(command)) {
            assertThat(game.awaitExit()).isEqualTo(1);
            assertThat(game.errors().get(0)).startsWith("This game needs OpenGL 3.3");
            assertThat(String.join("\n", game.errors())).contains("apt install").doesNotContain("\tat ");
            assertThat(game.output()).isEmpty();
        }
    }
}
