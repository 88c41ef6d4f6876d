package dev.copra.checks.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealWindowTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @TempDir
    Path home;

    private VirtualScreen screen;
    private ChildProcess game;
    private String window;

    @BeforeEach
    void startScreen() throws Exception {
        screen = VirtualScreen.start(1000, 700);
    }

    @AfterEach
    void stop() {
        if (game != null) {
            game.close();
        }
        if (screen != null) {
            screen.close();
        }
    }

    @Test
    void clicksWheelKeysAndTextArriveOnceEach() throws Exception {
        play(probe());

        screen.click(window, 30, 180);
        assertThat(game.await("tap ")).isEqualTo("30,20");
        screen.xdotool("mousemove", "--window", window, "300", "50", "click", "3", "click", "4", "click", "7");
        assertThat(game.await("mouse RIGHT ")).isEqualTo("300,150");
        assertThat(game.await("wheel ")).isEqualTo("0,1 at 300,150");
        assertThat(game.await("wheel ")).isEqualTo("1,0 at 300,150");
        screen.press("Left");
        game.await("up LEFT");
        screen.xdotool("type", "Hi!");
        game.await("text !");
        endGame();

        assertThat(lines("tap ")).hasSize(1);
        assertThat(lines("mouse ")).containsExactly("mouse LEFT 30,20", "mouse RIGHT 300,150");
        assertThat(lines("text ")).containsExactly("text H", "text i", "text !");
        assertThat(game.output()).containsSubsequence("down LEFT", "up LEFT", "down H", "down I", "down DIGIT_1");
        assertThat(game.output()).last().isEqualTo("returned");
        assertThat(game.errors()).isEmpty();
    }

    /** As with a touchpad's tap, the button is up again before the window manager has let the press through. */
    @Test
    @SuppressWarnings("try") // The window manager only has to be running.
    void instantClicksUnderAWindowManagerCountOnceEachWithOrWithoutTheFocus() throws Exception {
        try (ChildProcess manager = screen.startWindowManager(home)) {
            play(probe());
            screen.press("a");
            game.await("up A");

            screen.xdotool("mousemove", "--window", window, "30", "180", "click", "--repeat", "5", "1");
            screen.xdotool("mousemove", "0", "0", "click", "1");
            game.await("app FOCUS_LOST");
            screen.click(window, 50, 180);
            game.await("tap 50,20");
            screen.xdotool("windowactivate", "--sync", window);
            endGame();
        }

        assertThat(lines("tap 30,20")).hasSize(5);
        assertThat(lines("tap 50,20")).hasSize(1);
    }

    @Test
    void aTextSessionTakesTheKeysAndUsesTheClipboard() throws Exception {
        play(probe());

        screen.press("F9");
        game.await("session started");
        screen.xdotool("type", "Hi");
        screen.xdotool("key", "ctrl+c", "ctrl+v");
        game.await("edit HiHi");
        screen.press("F10");
        game.await("session stopped");
        screen.xdotool("type", "x");
        game.await("text x");
        endGame();

        assertThat(lines("edit ")).containsExactly("edit H", "edit Hi", "edit HiHi");
        assertThat(lines("text ")).containsExactly("text x");
        assertThat(game.output()).doesNotContain("down H", "down V");
        assertThat(game.errors()).isEmpty();
    }

    @Test
    void aResizedWindowRescalesThePictureAndTheClicks() throws Exception {
        play(probe("--screenshot", "last.png"));

        screen.xdotool("windowmove", window, "0", "0", "windowsize", window, "800", "400");
        game.await("view 800,400 x1.0");
        screen.click(window, 60, 360);
        assertThat(game.await("tap ")).isEqualTo("30,20");
        endGame();

        assertShowsProbeAtScale(2, "last.png");
    }

    @Test
    void aRecordedRunReplaysInAWindowAndOffscreenAndLeavesTheSavesAlone() throws Exception {
        play(probe("--record", "run.replay", "--screenshot", "played.png"));
        screen.xdotool("windowmove", window, "0", "0", "windowsize", window, "800", "400");
        game.await("view 800,400 x1.0");
        screen.click(window, 60, 360);
        game.await("tap ");
        screen.xdotool("type", "Hi");
        game.await("text i");
        endGame();
        List<String> played = game.output();

        for (String where : List.of("--frames=100000", "--headless")) {
            game = screen.launch(probe("--replay", "run.replay", "--screenshot", "replayed.png", where));

            assertThat(game.awaitExit()).as("%s", game.errors()).isZero();
            assertThat(game.output()).isEqualTo(played).contains("launch 1");
            assertThat(game.errors()).anyMatch(line -> line.contains("with no difference"));
            assertThat(home.resolve("replayed.png")).hasSameBinaryContentAs(home.resolve("played.png"));
            Files.delete(home.resolve("replayed.png"));
        }
        play(probe());
        assertThat(game.output()).contains("launch 2");
    }

    @Test
    void aHiDpiScreenGetsEveryPixel() throws Exception {
        ProcessBuilder command = probe("--screenshot", "last.png");
        command.environment().put("SDL_VIDEO_X11_SCALING_FACTOR", "2");
        play(command);

        screen.click(window, 60, 360);
        assertThat(game.await("tap ")).isEqualTo("30,20");
        endGame();

        assertThat(lines("view ")).containsOnly("view 800,400 x2.0");
        assertShowsProbeAtScale(2, "last.png");
    }

    @Test
    void aWindowTooLargeForTheScreenShrinksInProportion() throws Exception {
        ProcessBuilder command = probe("--frames", "1");
        command.environment().put("SDL_VIDEO_X11_SCALING_FACTOR", "4");
        game = screen.launch(command);

        assertThat(game.await("view ")).isEqualTo("1000,500 x4.0");
    }

    @Test
    void framesAndScreenshotWorkInAWindow() throws Exception {
        game = screen.launch(probe("--frames", "5", "--screenshot", "last.png"));

        assertThat(game.awaitExit()).isZero();
        assertThat(game.output()).contains("terminate after 5");
        assertShowsProbeAtScale(1, "last.png");
    }

    @Test
    void aHiddenWindowGoesToTheBackgroundAndLetsGoOfItsKeys() throws Exception {
        play(probe());
        screen.xdotool("keydown", "Shift_L");
        game.await("down LEFT_SHIFT");

        screen.xdotool("windowunmap", window);
        game.await("app ENTERED_BACKGROUND");
        screen.xdotool("keyup", "Shift_L", "windowmap", window);
        game.await("app ENTERING_FOREGROUND");
        screen.focusWindowOf(game);
        endGame();

        assertThat(game.output()).containsSubsequence("down LEFT_SHIFT", "up LEFT_SHIFT", "app ENTERED_BACKGROUND");
    }

    @Test
    void focusComesAndGoes() throws Exception {
        play(probe());
        screen.press("a");
        game.await("up A");
        String root = screen.xdotool("search", "--maxdepth", "0", "--name", "").get(0);

        screen.xdotool("mousemove", "0", "0", "windowfocus", root);
        game.await("app FOCUS_LOST");
        screen.xdotool("windowfocus", window);

        assertThat(game.await("app ")).isEqualTo("FOCUS_GAINED");
    }

    @Test
    void aFrameWithoutEventsAllocatesNothing() throws Exception {
        // Picks LWJGL's JNI calls on any JDK. Those it uses from 25 on make garbage of their own until compiled.
        ProcessBuilder command = probe();
        command.command().add(1, "-Djdk.util.jar.version=17");
        play(command);
        screen.press("F4");

        // The first few reports take in the key's release and class loading. A leak would be in every one.
        long least = Long.MAX_VALUE;
        for (int report = 0; report < 10 && least > 0; report++) {
            least = Math.min(least, Long.parseLong(game.await("allocated ")));
        }
        assertThat(least).isZero();
    }

    @Test
    void everyWayOfEndingKeepsTheSavesAndHeadlessLeavesThemAlone() throws Exception {
        play(probe());
        screen.press("F2");
        assertThat(game.awaitExit()).isEqualTo(1);
        assertThat(game.errors()).first().isEqualTo("java.lang.IllegalStateException: thrown by the game");
        assertThat(game.errors().get(1)).contains("Probe");

        play(probe());
        game.terminate();
        game.awaitExit();
        assertThat(game.output()).contains("launch 2").anyMatch(line -> line.startsWith("terminate"));
        assertThat(game.errors()).isEmpty();

        game = screen.launch(probe("--headless", "--frames", "1"));
        assertThat(game.awaitExit()).isZero();
        assertThat(game.output()).contains("launch 1");

        play(probe());
        screen.press("F3");
        assertThat(game.awaitExit()).isEqualTo(7);
        assertThat(game.output()).contains("launch 3");
        assertThat(game.errors()).isEmpty();
    }

    @Test
    void aWindowAndAnOffscreenContextShareAThread() throws Exception {
        game = screen.launch(ChildProcess.java(home, SharedThread.class, "--frames", "3", "--screenshot", "last.png"));

        assertThat(game.awaitExit()).as("%s", game.errors()).isZero();
        assertThat(lines("offscreen ")).containsExactly("offscreen ff00ff", "offscreen ff00ff");
        assertShowsProbeAtScale(1, "last.png");
    }

    @Test
    void aDriverThatIsTooOldGetsAdviceAndNoStackTrace() throws Exception {
        ProcessBuilder command = probe();
        command.environment().put("MESA_GL_VERSION_OVERRIDE", "2.1");
        command.environment().put("__GLX_VENDOR_LIBRARY_NAME", "mesa");
        game = screen.launch(command);

        assertThat(game.awaitExit()).isEqualTo(1);
        assertThat(String.join("\n", game.errors()))
                .contains("needs OpenGL 3.3", "apt install")
                .doesNotContain("\tat ");
        assertThat(game.output()).isEmpty();
    }

    private ProcessBuilder probe(String... args) {
        return ChildProcess.java(home, Probe.class, args);
    }

    private void play(ProcessBuilder command) throws Exception {
        game = screen.launch(command);
        game.await("ready");
        window = screen.focusWindowOf(game);
    }

    private void endGame() throws Exception {
        screen.press("F1");
        assertThat(game.awaitExit()).as("%s", game.errors()).isZero();
    }

    private List<String> lines(String prefix) {
        return game.output().stream().filter(line -> line.startsWith(prefix)).toList();
    }

    private void assertShowsProbeAtScale(int scale, String file) throws IOException {
        BufferedImage picture = ImageIO.read(home.resolve(file).toFile());
        int edge = 100 * scale;
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(400 * scale, 200 * scale);
        assertThat(Stream.of(
                        picture.getRGB(edge - 1, edge), picture.getRGB(edge, edge), picture.getRGB(edge - 1, edge - 1)))
                .containsExactly(RED, BLUE, BLUE);
    }
}
