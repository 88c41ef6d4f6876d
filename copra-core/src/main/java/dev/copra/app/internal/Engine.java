package dev.copra.app.internal;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.graphics.internal.Renderer;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.Readings;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.View;
import dev.copra.scene.internal.EngineDirector;
import dev.copra.scene.internal.FrameSteps;
import dev.copra.scene.internal.Services;
import dev.copra.time.internal.Inbox;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One running game. A platform posts events to it from any thread, and calls {@link #frame} on the game thread whenever
 * a frame is due.
 */
public final class Engine implements RunningGame {
    private final Application application;
    private final Consumer<String> warnings;
    private final Feed feed;
    private final Services services;
    private final EngineDirector director;
    private final FrameSteps steps;
    private final Inbox<PlatformEvent> inbox = new Inbox<>();
    private final Consumer<PlatformEvent> eventHandler = this::handle;
    private final Runnable frameRunner = this::runFrame;
    private @Nullable StatsDisplay statsDisplay;
    private long frameNanos;
    private boolean drew;
    private boolean launched;
    private boolean focused = true;
    private boolean inBackground;
    private boolean ended;
    private boolean fastForwarding;
    private boolean refreshingStats;

    /** Prepares a game, which the first frame launches. The calling thread becomes the game thread. */
    public Engine(Application application, Platform platform, Renderer renderer, long seed) {
        this(application, platform, renderer, seed, Feed.live());
    }

    public Engine(Application application, Platform platform, Renderer renderer, long seed, Feed feed) {
        this.application = application;
        this.feed = feed;
        warnings = platform.warnings();
        services = Services.of(platform, renderer, seed, inbox::postVital, this::takeReading);
        director = new EngineDirector(services);
        steps = director.steps();
        services.audio().reportTo(inbox::postVital);
        GameConfig config = application.config();
        applyLook(config);
        steps.resize(new PlatformEvent.Resize(config.windowWidth(), config.windowHeight(), 1));
    }

    @Override
    public Director director() {
        return director;
    }

    @Override
    public void post(PlatformEvent event) {
        // A game that has fallen behind must still learn that it is to save and quit.
        if (event instanceof PlatformEvent.Lifecycle) {
            inbox.postVital(event);
        } else {
            inbox.post(event);
        }
    }

    @Override
    public boolean frame(long nowNanos) {
        frameNanos = nowNanos;
        drew = false;
        runGameCode(frameRunner);
        return drew;
    }

    @Override
    public void handleEvents() {
        runGameCode(this::drainInbox);
    }

    @Override
    public void moveToCurrentThread() {
        services.thread().moveHere();
    }

    @Override
    public void redraw() {
        runGameCode(steps::redraw);
    }

    @Override
    public boolean isIdle() {
        return (inBackground || steps.isStopped()) && !steps.isEndRequested() && !steps.isRestartRequested();
    }

    @Override
    public boolean hasEnded() {
        return ended;
    }

    /** Runs frames without drawing them to the screen or starting sounds, which the game cannot tell. */
    public void setFastForwarding(boolean skipOutput) {
        fastForwarding = skipOutput;
        steps.setDrawing(!skipOutput);
        services.audio().setHushed(skipOutput);
    }

    public boolean isFastForwarding() {
        return fastForwarding;
    }

    /** Writes what the game has saved and the engine has held back. A failure reaches the game as any other does. */
    public void flushSaves() {
        services.saves().flushQuietly();
    }

    public void dropPostedEvents() {
        inbox.clear();
    }

    /** Returns the Director's overlay, without making one. */
    public @Nullable Node overlayIfAny() {
        return steps.overlayIfAny();
    }

    /** Makes {@link Director#current} work between frames, as tests need, until the result is run. */
    public Runnable bind() {
        Director previous = steps.bind();
        return () -> steps.unbind(previous);
    }

    @Override
    public void close() {
        if (ended) {
            return;
        }
        ended = true;
        Director previous = steps.bind();
        try {
            if (launched) {
                application.willTerminate(director);
            }
            steps.reset();
        } finally {
            steps.unbind(previous);
            services.saves().flushQuietly();
            services.audio().stopAll();
            services.device().reset();
        }
    }

    private void runGameCode(Runnable work) {
        if (ended) {
            return;
        }
        services.thread().check();
        Director previous = steps.bind();
        try {
            work.run();
            services.audio().flush();
        } catch (RuntimeException | Error failure) {
            closeAfter(failure);
            throw failure;
        } finally {
            steps.unbind(previous);
        }
    }

    private void runFrame() {
        // Requests made while this frame's input is handled wait for the next, like those made later in it.
        if (steps.isEndRequested()) {
            close();
            return;
        }
        if (steps.isRestartRequested()) {
            reset();
        }
        services.audio().flush(); // For what a test has started between frames.
        drainInbox();
        if (ended || inBackground) {
            return;
        }
        if (!launched) {
            launch();
        }
        if (steps.isStopped()) {
            steps.idle();
            return;
        }
        refreshStats();
        steps.frame(frameNanos);
        drew = true;
    }

    private void launch() {
        launched = true;
        // Only now has the platform told the screen's real size.
        GameConfig config = application.config();
        View view = director.view();
        services.assets().setSearchPaths(config.searchPaths());
        services.assets().setVariants(config.variants(), Math.max(view.getScaleX(), view.getScaleY()));
        application.didFinishLaunching(director);
        if (director.getStackDepth() == 0 && !steps.isEndRequested()) {
            warnings.accept("didFinishLaunching started no scene, so the screen stays empty."
                    + " Call director.runWithScene(...) in it.");
        }
    }

    private void drainInbox() {
        services.audio().reportLock();
        feed.deliver(inbox, eventHandler);
        if (inBackground && !ended) {
            // A phone may report lost focus after the pause, and no frame will write what a listener then saved.
            services.saves().flushQuietly();
        }
    }

    private void handle(PlatformEvent event) {
        if (ended) {
            return;
        }
        if (event instanceof PlatformEvent.Lifecycle change) {
            handle(change);
            steps.setGamepadsHeard(focused && !inBackground);
        } else if (event instanceof PlatformEvent.Resize size) {
            steps.resize(size);
        } else if (event instanceof PlatformEvent.SafeInsets insets) {
            steps.setSafeInsets(insets);
        } else if (event instanceof PlatformEvent.SystemLanguages languages) {
            steps.setSystemLanguages(languages);
        } else if (event instanceof PlatformEvent.Clock reading) {
            services.device().setClock(reading);
        } else if (event instanceof PlatformEvent.FullScreen state) {
            steps.setFullScreen(state);
        } else if (event instanceof PlatformEvent.SoundNews news) {
            services.audio().handle(news);
        } else if (event instanceof PlatformEvent.Load news) {
            services.assets().handle(news);
        } else if (!inBackground
                || event instanceof PlatformEvent.TextNews
                || event instanceof PlatformEvent.PadNews
                || event instanceof PlatformEvent.KeyLayout) {
            steps.input(event);
        }
    }

    private void handle(PlatformEvent.Lifecycle change) {
        switch (change) {
            case FOCUS_LOST -> setFocused(false);
            case FOCUS_GAINED -> setFocused(true);
            case BACKGROUND -> enterBackground();
            case FOREGROUND -> enterForeground();
            case CONTEXT_RECREATED -> {
                steps.contextRecreated();
                director.events().dispatch(AppEvent.CONTEXT_RECREATED);
            }
            case QUIT -> close();
        }
    }

    private void setFocused(boolean nowFocused) {
        if (!nowFocused) {
            steps.releaseInput();
        }
        if (nowFocused != focused) {
            focused = nowFocused;
            director.events().dispatch(nowFocused ? AppEvent.FOCUS_GAINED : AppEvent.FOCUS_LOST);
        }
    }

    private void enterBackground() {
        if (inBackground) {
            return;
        }
        inBackground = true;
        steps.releaseInput();
        services.audio().suspend();
        services.device().suspend();
        director.events().dispatch(AppEvent.ENTERED_BACKGROUND);
        if (launched) {
            application.didEnterBackground(director);
        }
        services.saves().flushQuietly();
    }

    private void enterForeground() {
        if (!inBackground) {
            return;
        }
        inBackground = false;
        steps.skipGap();
        services.audio().resume();
        services.device().resume();
        if (launched) {
            application.willEnterForeground(director);
        }
        director.events().dispatch(AppEvent.ENTERING_FOREGROUND);
    }

    private void reset() {
        steps.reset();
        services.audio().stopAll();
        services.device().reset();
        statsDisplay = null;
        launched = false;
        applyLook(application.config());
    }

    private void applyLook(GameConfig config) {
        services.textures().setSmoothByDefault(!config.isPixelArt());
        director.view().setWholeNumberScale(config.isPixelArt());
        director.view().setDesignResolution(config.designWidth(), config.designHeight(), config.policy());
    }

    private void refreshStats() {
        if (statsDisplay == null && director.isStatsVisible()) {
            statsDisplay = steps.statsLayer().addChild(new StatsDisplay());
        }
        if (statsDisplay != null) {
            refreshingStats = true;
            statsDisplay.refresh();
            refreshingStats = false;
        }
    }

    /** The stats display is no part of the game, and shows today's figures even in a replay. */
    private long takeReading(Readings.Kind kind, long measured) {
        return refreshingStats ? measured : feed.take(kind, measured);
    }

    private void closeAfter(Throwable failure) {
        try {
            close();
        } catch (RuntimeException | Error second) {
            if (second != failure) {
                failure.addSuppressed(second);
            }
        }
    }
}
