package dev.copra.desktop.internal;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.app.internal.RunningGame;
import dev.copra.desktop.internal.services.AssetThreads;
import dev.copra.desktop.internal.services.FileSaveStore;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.OpenAlAudio;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.ClockWatch;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.FontEngine;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.SaveStore;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.replay.internal.FastReplay;
import dev.copra.replay.internal.PacedReplay;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.ReplayException;
import dev.copra.replay.internal.Replayer;
import dev.copra.time.internal.FramePacer;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a game once: in a window if there can be one, else offscreen. */
final class Playing {
    private static final double OFFSCREEN_STEP_NANOS = 1e9 / 60;

    private final Application application;
    private final GameConfig config;
    private final Supplier<AssetSource> assets;
    private final Options options;
    private final Recordings recordings;
    private final PrintStream err;
    private final @Nullable DevelopmentTools tools = DevelopmentTools.find();
    private @Nullable ScreenshotFile screenshot;

    /** Checks what the options ask for. */
    Playing(
            Application application,
            Supplier<AssetSource> assets,
            Options options,
            Recordings recordings,
            PrintStream err) {
        this.application = application;
        this.assets = assets;
        this.options = options;
        this.recordings = recordings;
        this.err = err;
        config = application.config();
        if (tools == null && (options.watch() || options.inspect())) {
            throw LaunchException.wrongUsage(
                    "--watch and --inspect work only in a development build. Use \"copra run\","
                            + " or put dev.copra:copra-dev on the class path.");
        }
        screenshot = options.screenshot() == null ? null : ScreenshotFile.at(options.screenshot());
    }

    void play() {
        Rehearsal.start();
        try (var shutdown = new QuitOnShutdown();
                SdlWindow window = options.headless() ? null : SdlWindow.openOnScreen(config)) {
            if (window != null) {
                playInWindow(window, shutdown);
            } else {
                if (!options.headless()) {
                    err.println("There is no display to open a window on, so the game is drawn offscreen.");
                    screenshot = screenshot != null ? screenshot : ScreenshotFile.unusedIn(Path.of(""), config.id());
                }
                playOffscreen(shutdown);
            }
            recordings.finish();
        }
    }

    private void playInWindow(SdlWindow window, QuitOnShutdown shutdown) {
        var pacer = new FramePacer();
        var renderer = new GlRenderer(new LwjglGl());
        // Nobody knows which frame is the last until it has been swapped away, so each is copied.
        var lastFrame = new Framebuffer();
        long frames = options.frames().orElse(Long.MAX_VALUE);
        Function<Replayer, RunningGame> inRealTime = replayer -> {
            replayer.onSurfaceChange(window::follow);
            return new PacedReplay(replayer, frames);
        };
        // Even watching a replay must leave the saves alone.
        SaveStore saves = options.replay() == null ? FileSaveStore.forGame(config.id()) : new MemorySaveStore();
        try (var fonts = new FreeTypeFonts();
                var audio = OpenAlAudio.openOrSilent(this::warn);
                var game = start(
                        platform(window.display(pacer::setFrameInterval), fonts, audio, saves)
                                .withHardware(window.hardware())
                                .withText(window.text)
                                .withWorkers(AssetThreads.create()),
                        renderer,
                        inRealTime)) {
            String language = Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag();
            game.post(new PlatformEvent.SystemLanguages(List.of(language)));
            Runnable afterDrawing = () -> {
                if (screenshot != null) {
                    lastFrame.copyWindow(window.size().width(), window.size().height());
                }
                // Not sooner, unless the game asks for a sound, because it would compete with the first frame.
                audio.startOpening();
                recordings.afterFrame();
            };
            var loop = new WindowLoop(game, window, pacer, isReplay() ? Long.MAX_VALUE : frames, afterDrawing);
            shutdown.quitWith(() -> loop.onEvent(PlatformEvent.Lifecycle.QUIT));
            loop.run();
            if (screenshot != null) {
                lastFrame.bind();
                save(screenshot, renderer, lastFrame.width() > 0);
            }
        }
    }

    private void playOffscreen(QuitOnShutdown shutdown) {
        long frames = options.frames().orElse(isReplay() ? Long.MAX_VALUE : Options.DEFAULT_OFFSCREEN_FRAMES);
        try (var context = OffscreenContext.open(config.windowWidth(), config.windowHeight())) {
            context.makeCurrent();
            var renderer = new GlRenderer(new LwjglGl());
            try (var fonts = new FreeTypeFonts();
                    var game = start(
                            platform(interval -> {}, fonts, new SilentAudio(), new MemorySaveStore()),
                            renderer,
                            replayer -> new FastReplay(replayer, frames, context::follow))) {
                shutdown.quitWith(() -> game.post(PlatformEvent.Lifecycle.QUIT));
                game.post(new PlatformEvent.Resize(config.windowWidth(), config.windowHeight(), 1));
                ClockWatch.ofJava(game::post).report();
                boolean drew = false;
                try {
                    for (long frame = 0; frame < frames && !game.hasEnded(); frame++) {
                        drew |= game.frame(Math.round(frame * OFFSCREEN_STEP_NANOS));
                        recordings.afterFrame();
                    }
                } catch (ReplayException difference) {
                    if (screenshot != null && game.director().getStackDepth() > 0) {
                        game.redraw();
                        save(screenshot, renderer, true);
                    }
                    throw difference;
                }
                if (screenshot != null) {
                    save(screenshot, renderer, drew);
                }
            }
        }
    }

    /** In watch mode a recording is only where play starts from. */
    private boolean isReplay() {
        return options.replay() != null && !options.watch();
    }

    private Platform platform(Display display, FontEngine fonts, AudioDevice audio, SaveStore saves) {
        return new Platform(display, assets.get(), new StbImages(), fonts, audio, saves, this::warn);
    }

    private RunningGame start(Platform platform, GlRenderer renderer, Function<Replayer, RunningGame> pace) {
        long seed = options.seed().orElseGet(ThreadLocalRandom.current()::nextLong);
        Recording toReplay = recordings.toReplay();
        Supplier<RunningGame> plain = toReplay == null
                ? () -> recordings.start(application, platform, renderer, seed, tools != null)
                : () -> pace.apply(recordings.startReplay(toReplay, application, platform, renderer));
        var setup = new DevelopmentTools.Setup(
                application,
                platform,
                new LwjglGl(),
                renderer,
                seed,
                options.watch(),
                options.inspect(),
                recordings,
                err);
        RunningGame game = tools == null ? plain.get() : tools.start(setup, plain);
        if (options.stats()) {
            game.director().setStatsVisible(true);
        }
        return game;
    }

    private void save(ScreenshotFile file, GlRenderer renderer, boolean drew) {
        if (!drew) {
            throw LaunchException.failure("The game ended before it drew a frame, so there is no screenshot to save.");
        }
        file.save(renderer.readPixels());
        err.println("Saved the last frame as " + file.path());
    }

    private void warn(String warning) {
        err.println("Warning: " + warning);
    }
}
