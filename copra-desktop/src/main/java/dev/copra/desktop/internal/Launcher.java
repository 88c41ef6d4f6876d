package dev.copra.desktop.internal;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.app.internal.Engine;
import dev.copra.app.internal.RunningGame;
import dev.copra.desktop.internal.services.AssetThreads;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FileSaveStore;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.OpenAlAudio;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.GlRenderer;
import dev.copra.platform.AssetSource;
import dev.copra.platform.AudioDevice;
import dev.copra.platform.ClockWatch;
import dev.copra.platform.Display;
import dev.copra.platform.FontEngine;
import dev.copra.platform.MemorySaveStore;
import dev.copra.platform.Platform;
import dev.copra.platform.PlatformEvent;
import dev.copra.platform.SaveStore;
import dev.copra.platform.SilentAudio;
import dev.copra.time.internal.FramePacer;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a game from its command line to its exit status: in a window if there can be one, else offscreen. */
public final class Launcher {
    private static final double OFFSCREEN_STEP_NANOS = 1e9 / 60;

    private final Application application;
    private final Supplier<AssetSource> assets;
    private final PrintStream out;
    private final PrintStream err;
    private final @Nullable DevelopmentTools tools = DevelopmentTools.find();

    public Launcher(Application application, PrintStream out, PrintStream err) {
        this(application, Launcher::assetsOnClassPath, out, err);
    }

    public Launcher(Application application, Supplier<AssetSource> assets, PrintStream out, PrintStream err) {
        this.application = application;
        this.assets = assets;
        this.out = out;
        this.err = err;
    }

    /** Returns the exit status, having reported any failure. */
    public int launch(List<String> args) {
        try {
            return launch(Options.parse(args));
        } catch (LaunchException e) {
            err.println(e.getMessage());
            return e.exitStatus();
        } catch (Throwable fromTheGame) {
            fromTheGame.printStackTrace(err);
            return LaunchException.FAILURE;
        }
    }

    private int launch(Options options) {
        GameConfig config = application.config();
        if (options.help()) {
            out.print(config.title() + "\n\n" + Options.HELP);
            out.flush();
            return 0;
        }
        if (tools == null && (options.watch() || options.inspect())) {
            throw LaunchException.wrongUsage("--watch and --inspect work only in a development build. Use \"copra run\","
                    + " or put dev.copra:copra-dev on the class path.");
        }
        Path named = options.screenshot();
        ScreenshotFile screenshot = named == null ? null : ScreenshotFile.at(named);
        Lwjgl.configure();
        if (!options.headless() && FirstThread.isNeeded()) {
            return FirstThread.relaunch();
        }
        Rehearsal.start();
        try (var shutdown = new QuitOnShutdown();
                SdlWindow window = options.headless() ? null : SdlWindow.openOnScreen(config)) {
            if (window != null) {
                playInWindow(window, config, options, screenshot, shutdown);
            } else if (options.headless()) {
                playOffscreen(config, options, screenshot, shutdown);
            } else {
                err.println("There is no display to open a window on, so the game is drawn offscreen.");
                ScreenshotFile file =
                        screenshot != null ? screenshot : ScreenshotFile.unusedIn(Path.of(""), config.id());
                playOffscreen(config, options, file, shutdown);
            }
        }
        return 0;
    }

    private void playInWindow(
            SdlWindow window,
            GameConfig config,
            Options options,
            @Nullable ScreenshotFile screenshot,
            QuitOnShutdown shutdown) {
        var pacer = new FramePacer();
        var renderer = new GlRenderer(new LwjglGl());
        // Nobody knows which frame is the last until it has been swapped away, so each is copied.
        var lastFrame = new Framebuffer();
        Runnable keepFrame = screenshot == null
                ? () -> {}
                : () -> lastFrame.copyWindow(
                        window.size().width(), window.size().height());
        try (var fonts = new FreeTypeFonts();
                var audio = OpenAlAudio.openOrSilent(this::warn);
                var engine = newEngine(
                        platform(
                                        window.display(pacer::setFrameInterval),
                                        fonts,
                                        audio,
                                        FileSaveStore.forGame(config.id()))
                                .withHardware(window.hardware())
                                .withText(window.text)
                                .withWorkers(AssetThreads.create()),
                        renderer,
                        options)) {
            String language = Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag();
            engine.post(new PlatformEvent.SystemLanguages(List.of(language)));
            Runnable afterDrawing = () -> {
                keepFrame.run();
                // Not sooner, unless the game asks for a sound, because it would compete with the first frame.
                audio.startOpening();
            };
            var loop = new WindowLoop(engine, window, pacer, options.frames().orElse(Long.MAX_VALUE), afterDrawing);
            shutdown.quitWith(() -> loop.onEvent(PlatformEvent.Lifecycle.QUIT));
            loop.run();
            if (screenshot != null) {
                lastFrame.bind();
                save(screenshot, renderer, lastFrame.width() > 0);
            }
        }
    }

    private void playOffscreen(
            GameConfig config, Options options, @Nullable ScreenshotFile screenshot, QuitOnShutdown shutdown) {
        try (var context = OffscreenContext.open(config.windowWidth(), config.windowHeight())) {
            context.makeCurrent();
            var renderer = new GlRenderer(new LwjglGl());
            try (var fonts = new FreeTypeFonts();
                    var engine = newEngine(
                            platform(interval -> {}, fonts, new SilentAudio(), new MemorySaveStore()),
                            renderer,
                            options)) {
                shutdown.quitWith(() -> engine.post(PlatformEvent.Lifecycle.QUIT));
                engine.post(new PlatformEvent.Resize(config.windowWidth(), config.windowHeight(), 1));
                ClockWatch.ofJava(engine::post).report();
                long frames = options.frames().orElse(Options.DEFAULT_OFFSCREEN_FRAMES);
                boolean drew = false;
                for (long frame = 0; frame < frames && !engine.hasEnded(); frame++) {
                    drew |= engine.frame(Math.round(frame * OFFSCREEN_STEP_NANOS));
                }
                if (screenshot != null) {
                    save(screenshot, renderer, drew);
                }
            }
        }
    }

    private Platform platform(Display display, FontEngine fonts, AudioDevice audio, SaveStore saves) {
        return new Platform(display, assets.get(), new StbImages(), fonts, audio, saves, this::warn);
    }

    private static AssetSource assetsOnClassPath() {
        return new ClasspathAssets(Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader()));
    }

    private RunningGame newEngine(Platform platform, GlRenderer renderer, Options options) {
        long seed = options.seed().orElseGet(ThreadLocalRandom.current()::nextLong);
        Supplier<RunningGame> plain = () -> new Engine(application, platform, renderer, seed);
        var setup = new DevelopmentTools.Setup(
                application, platform, new LwjglGl(), renderer, seed, options.watch(), options.inspect(), err);
        RunningGame engine = tools == null ? plain.get() : tools.start(setup, plain);
        if (options.stats()) {
            engine.director().setStatsVisible(true);
        }
        return engine;
    }

    private void save(ScreenshotFile screenshot, GlRenderer renderer, boolean drew) {
        if (!drew) {
            throw LaunchException.failure("The game ended before it drew a frame, so there is no screenshot to save.");
        }
        screenshot.save(renderer.readPixels());
        err.println("Saved the last frame as " + screenshot.path());
    }

    private void warn(String warning) {
        err.println("Warning: " + warning);
    }
}
