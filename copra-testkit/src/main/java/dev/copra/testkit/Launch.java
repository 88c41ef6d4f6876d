package dev.copra.testkit;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.app.internal.Engine;
import dev.copra.app.internal.RunningGame;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.replay.internal.Recorder;
import dev.copra.replay.internal.Recording;
import dev.copra.replay.internal.Replayer;
import dev.copra.replay.internal.Tape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One start of a game under test: its engine, and the platform made for it. */
final class Launch implements AutoCloseable {
    /** It differs from the desktop in its fonts. */
    private static final String PLATFORM = "the test kit";

    final TestScreen screen;
    final SoundLog sounds;
    final TestDisplay display = new TestDisplay();
    final TestHardware hardware = new TestHardware();
    final TestTyping typing = new TestTyping(this::post, this::handleEvents);
    final List<String> warnings = new ArrayList<>();
    boolean online = true;

    private final Circumstances machine;
    private final Queue<Runnable> backgroundWork = new ArrayDeque<>();
    private final FreeTypeFonts fonts;
    private final Platform platform;
    private final @Nullable Path recordingFile;
    private @Nullable RunningGame game;
    private @Nullable Recorder recorder;
    private Runnable unbind = () -> {};
    private long nanosWorked;

    /** Makes the platform. Then {@link #start} or {@link #replay} puts a game on it. {@link #close} writes any recording. */
    Launch(GameConfig config, Circumstances machine, boolean browserLoading, @Nullable Path recordingFile) {
        this.recordingFile = recordingFile;
        this.machine = machine;
        sounds = new SoundLog(machine.speaker);
        List<Path> systemFonts = machine.systemFonts;
        fonts = new FreeTypeFonts(() -> systemFonts);
        PlatformEvent.Resize size = machine.screen;
        screen = size == null
                ? new TestScreen(config.windowWidth(), config.windowHeight(), machine.realGl)
                : new TestScreen(size.width(), size.height(), machine.realGl);
        AssetSource assets = new FaultyAssets(
                new ClasspathAssets(Thread.currentThread().getContextClassLoader(), machine.assetFolders),
                machine.unreadable);
        if (browserLoading) {
            assets = new BrowserAssets(assets, backgroundWork::add, () -> online);
        }
        platform = new Platform(
                        display,
                        assets,
                        new StbImages(),
                        fonts,
                        sounds,
                        machine.saves,
                        hardware,
                        warnings::add,
                        backgroundWork::add)
                .withText(typing.device);
        display.inbox = this::post;
    }

    void start(Application application, boolean recorded) {
        if (recorded) {
            recorder = new Recorder(application, platform, screen, machine.seed, PLATFORM);
            adopt(recorder, recorder.engine());
        } else {
            var engine = new Engine(application, platform, screen, machine.seed);
            adopt(engine, engine);
        }
        if (machine.screen != null) {
            post(machine.screen);
        }
        post(new PlatformEvent.SystemLanguages(machine.languages));
        post(machine.clock);
        sounds.setLocked(machine.soundLocked);
    }

    /** Plays a recording through, and leaves the game to the test, with the saves that the replay has left. */
    void replay(Application application, Recording recording, Replayer.Mode mode) {
        var replayer = new Replayer(recording, mode, application, platform, screen, PLATFORM);
        recorder = replayer.game();
        adopt(recorder, recorder.engine());
        replayer.stopBeforeQuit();
        replayer.onSurfaceChange(event -> {
            if (event instanceof PlatformEvent.Resize size) {
                screen.resize(size.width(), size.height());
            } else {
                screen.destroyContext();
            }
        });
        while (!replayer.isOver()) {
            replayer.advance(true);
        }
        machine.saves.replaceAll(replayer.saves());
        game = replayer.goLive();
    }

    RunningGame game() {
        return Objects.requireNonNull(game);
    }

    /** Returns null unless the game is being recorded. */
    @Nullable
    Tape tape() {
        return recorder == null ? null : recorder.tape();
    }

    /** Reads one file, or finishes one download, once it has had its time, so that every run loads at the same pace. */
    void workInBackground(long nanos) {
        nanosWorked = backgroundWork.isEmpty() ? 0 : nanosWorked + nanos;
        if (!backgroundWork.isEmpty() && nanosWorked >= machine.loadDelayNanos) {
            nanosWorked = 0;
            backgroundWork.remove().run();
        }
    }

    /** Empties the lists that grow for as long as the game runs. */
    void forgetHistory() {
        warnings.clear();
        sounds.forgetPlayed();
        hardware.forgetVibrations();
    }

    @Override
    public void close() {
        try (screen;
                fonts) {
            if (game != null) {
                game.close();
            }
        } finally {
            unbind.run();
            if (recordingFile != null && recorder != null) {
                write(recorder.tape(), recordingFile);
            }
        }
    }

    static void write(Tape tape, Path file) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            Files.write(file, tape.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException("The recording could not be written to " + file, e);
        }
    }

    private void adopt(RunningGame started, Engine engine) {
        game = started;
        sounds.listenTo(engine.director().audio());
        unbind = engine.bind();
    }

    private void post(PlatformEvent event) {
        game().post(event);
    }

    private void handleEvents() {
        game().handleEvents();
    }
}
