package dev.copra.dev.internal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.desktop.internal.CommandLines;
import dev.copra.desktop.internal.DevelopmentTools.Setup;
import dev.copra.desktop.internal.OffscreenContext;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.dev.internal.source.GameLoader;
import dev.copra.dev.internal.source.ProjectWatcher;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.input.Key;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import javax.tools.ToolProvider;

/** Watch mode over a real project, offscreen, with the test as the window's loop. */
final class Session implements AutoCloseable {
    /** Makes a replay take one step in each frame, as if it were very long. */
    static final long SLOW_REPLAY = 0;

    static final long INSTANT_REPLAY = TimeUnit.MINUTES.toNanos(1);

    private static final long STEP_NANOS = 20_000_000;

    final Devices devices;
    final WatchedGame game;

    private final ClassLoader testsLoader = Thread.currentThread().getContextClassLoader();
    private final OffscreenContext context = OffscreenContext.open(GameProject.SIZE, GameProject.SIZE);
    private final FreeTypeFonts fonts = new FreeTypeFonts(List::of);
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final ProjectWatcher watcher;
    private final GameLoader firstLoader;
    private long now;

    Session(GameProject files, long sliceNanos, String... args)
            throws IOException, InterruptedException, ExecutionException {
        files.build();
        context.makeCurrent();
        devices = new Devices();
        var renderer = new GlRenderer(devices.gl);
        watcher = new ProjectWatcher(files.project, ToolProvider.getSystemJavaCompiler());
        firstLoader = new GameLoader(files.project, watcher.built());
        Application application = firstLoader.start().get();
        var out = new PrintStream(log, true, StandardCharsets.UTF_8);
        var platform = new Platform(
                interval -> {},
                new ClasspathAssets(testsLoader, List.<Path>of()),
                new StbImages(),
                fonts,
                devices,
                devices.saves,
                out::println);
        var recordings = CommandLines.recordings(List.of(args), application.config(), out);
        var setup = new Setup(application, platform, devices.gl, renderer, 1, true, false, recordings, out);
        game = new WatchedGame(setup, files.project, watcher, sliceNanos);
        game.post(new PlatformEvent.Resize(GameProject.SIZE, GameProject.SIZE, 1));
        step(1);
    }

    void step(int frames) {
        for (int i = 0; i < frames; i++) {
            game.frame(now += STEP_NANOS);
        }
    }

    void press(Key key) {
        game.post(new PlatformEvent.KeyChange(key, true));
        game.post(new PlatformEvent.KeyChange(key, false));
        step(1);
    }

    /** Waits for the watcher to have news, and runs the one frame that acts on it. */
    void takeEdit() {
        await(watcher::hasChanges, () -> LockSupport.parkNanos(2_000_000));
        step(1);
    }

    void stepUntil(BooleanSupplier condition) {
        await(condition, () -> step(1));
    }

    Scene scene() {
        return game.director().getRunningScene();
    }

    /** Returns the colour at a place in the world. */
    int colorAt(int x, int y) {
        byte[] rgba = new byte[4 * GameProject.SIZE * GameProject.SIZE];
        devices.gl.readPixels(GameProject.SIZE, GameProject.SIZE, rgba);
        int at = 4 * (y * GameProject.SIZE + x);
        return (rgba[at] & 255) << 16 | (rgba[at + 1] & 255) << 8 | rgba[at + 2] & 255;
    }

    /** Returns the colour where the game shows its nodes. */
    int shown() {
        return colorAt(100, 270);
    }

    /** Returns the words of the panel, having checked that it is on screen, or nothing if it is not. */
    String notice() {
        Notice.Content content = game.notice();
        assertThat(colorAt(2, 2) != 0).as("a panel is drawn").isEqualTo(content != null);
        return content == null ? "" : content.headline() + "\n" + content.detail();
    }

    String log() {
        return log.toString(StandardCharsets.UTF_8);
    }

    @Override
    public void close() {
        game.close();
        firstLoader.close();
        fonts.close();
        context.close();
        Thread.currentThread().setContextClassLoader(testsLoader);
    }

    private void await(BooleanSupplier condition, Runnable meanwhile) {
        long giveUp = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > giveUp) {
                throw new AssertionError("Nothing came of the edit. The log says:\n" + log());
            }
            meanwhile.run();
        }
    }
}
