package dev.copra.samples.flyer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.window.ChildProcess;
import dev.copra.checks.window.VirtualScreen;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game as a player meets it: its own process, a real window, and clicks and keys through the X server. */
class FlyerWindowTest {
    @TempDir
    Path home;

    @Test
    void aPlayerScoresCrashesAndFindsTheBestScoreOnComingBack() throws Exception {
        try (var screen = VirtualScreen.start(1280, 720)) {
            try (var game = screen.launch(ChildProcess.java(home, WatchedFlyer.class, "--seed", "1"))) {
                game.await("screen TITLE best 0");
                String window = screen.focusWindowOf(game);

                screen.click(window, 240, 194); // Play
                game.await("screen READY");
                screen.press("Escape");
                game.await("screen PAUSED");
                screen.click(window, 261, 150); // Resume
                game.await("screen READY");

                assertThat(flyToFirstPoint(screen, game, window)).isGreaterThan(1);
                game.await("screen OVER score 1");
                screen.press("space");
                game.await("screen READY score 0");

                game.terminate();
                game.awaitExit();
                assertThat(game.errors()).isEmpty();
            }
            try (var again = screen.launch(ChildProcess.java(home, WatchedFlyer.class, "--frames", "2"))) {
                assertThat(again.await("screen TITLE ")).isEqualTo("best 1");
                assertThat(again.awaitExit()).isZero();
            }
        }
    }

    /** Takes off with the space bar, flaps with mouse and keyboard in turn, and returns the flaps after take-off. */
    private static int flyToFirstPoint(VirtualScreen screen, ChildProcess game, String window) throws Exception {
        screen.press("space");
        int flaps = 0;
        for (String shown = game.await("screen "); !shown.equals("FLYING score 1"); shown = game.await("screen ")) {
            assertThat(shown).isIn("FLYING score 0", "needs a flap");
            if (shown.equals("needs a flap")) {
                if (flaps++ % 2 == 0) {
                    screen.click(window, 350, 150);
                } else {
                    screen.press("space");
                }
            }
        }
        return flaps;
    }
}
