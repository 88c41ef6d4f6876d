package dev.copra.web.internal;

import dev.copra.app.Application;
import dev.copra.app.internal.RunningGame;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.input.Key;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.ClockWatch;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import dev.copra.scene.internal.EngineDirector;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.teavm.jso.browser.Window;

/** Runs an engine on the page: a frame for each refresh of the screen, and none while it cannot be seen. */
public final class WebGame {
    private final Page page;
    private final WebGl gl;
    private final AudioDevice audio;
    private final GameStarter starter;
    private final RunningGame engine;
    private final Surface surface;
    private final Pointers pointers;
    private final WebGamepads gamepads = new WebGamepads(this::post);
    private final Keyboard keyboard = new Keyboard(this::post, this::usesKey);
    private final WebText text;
    private final RefreshPacer pacer = new RefreshPacer();
    private final BetweenFrames workers = new BetweenFrames();
    private final ClockWatch clock = new ClockWatch(Browser::epochMillis, Browser::offsetMinutesAt, this::post);
    private boolean graphicsLost;
    private boolean started;

    private WebGame(Page page, Application application, GameStarter starter, Tools tools) {
        this.page = page;
        this.starter = starter;
        gl = new WebGl(page.getGl());
        audio = WebAudio.openOrSilent(page);
        text = new WebText(page, keyboard, this::post, this::handleEvents);
        var platform = new Platform(
                new WebDisplay(page, pacer::setFrameInterval, this::post),
                new FetchedAssets(page),
                new CanvasImages(page),
                new CanvasFonts(page),
                audio,
                new LocalSaves(application.config().id()),
                new WebHardware(page, this::post),
                page::warn,
                workers,
                text);
        RunningGame game =
                starter.start(page, application, platform, new GlRenderer(gl), seed(page), this::followReplay);
        engine = tools.around(game, platform, gl);
        engine.director().setStatsVisible(page.option("stats") != null);
        surface = new Surface(page, engine::post);
        pointers = new Pointers(page, surface, engine::post);
    }

    /** Starts a game and returns; the browser then calls it. The compiled site's main method calls this. */
    public static void run(Supplier<Application> application, GameStarter starter, Tools tools) {
        Page page = Page.current();
        try {
            new WebGame(page, application.get(), starter, tools).listen();
        } catch (Throwable fromTheGame) {
            Crashes.show(page, fromTheGame, "");
        }
    }

    private void listen() {
        keyboard.listenTo(page);
        text.listen();
        page.listen(page.getCanvas(), "focus", event -> post(Lifecycle.FOCUS_GAINED));
        page.listen(page.getCanvas(), "blur", event -> text.focusLost());
        page.listen(page.getCanvas(), "webglcontextlost", event -> loseGraphics());
        page.listen(page.getCanvas(), "webglcontextrestored", event -> restoreGraphics());
        page.listen(Window.current().getDocument(), "visibilitychange", event -> followVisibility());
        page.listen(
                Window.current(),
                "pagehide",
                event -> handleNow(Browser.mayReturn(event) ? Lifecycle.BACKGROUND : Lifecycle.QUIT));
        page.listen(Window.current(), "pageshow", event -> followVisibility());
        page.listen(Window.current(), "languagechange", event -> postLanguages());
        postLanguages();
        KeyLayouts.report(this::post);
        page.onStop(this::close);
        page.onEveryRefresh(this::refresh);
        if (page.getGl().isContextLost()) {
            loseGraphics();
        } else {
            followVisibility();
        }
    }

    private void refresh(double now) {
        // The event that tells of a loss comes a little after it.
        if (graphicsLost || page.getGl().isContextLost() || !surface.hasSize()) {
            return;
        }
        boolean resized = !(starter.isReplay() && started) && surface.refresh();
        if (resized) {
            pacer.hurry();
        }
        gamepads.poll(); // At every refresh, so that a low frame rate loses no press.
        if (!pacer.isDue(now)) {
            return;
        }
        pointers.flush();
        clock.poll();
        try {
            if (!engine.frame(RefreshPacer.toNanos(now)) && resized && started) {
                engine.redraw(); // A stopped game draws no frames, but its picture has just been cleared.
            }
            for (int i = 1; i < starter.framesPerRefresh(); i++) {
                engine.frame(RefreshPacer.toNanos(now));
            }
            text.settle();
            workers.work();
        } catch (Throwable fromTheGame) {
            Crashes.show(page, fromTheGame, starter.describeCrash());
        }
        if (engine.hasEnded()) {
            page.ended(starter.describeEnd());
        } else if (!started) {
            started = true;
            page.started();
        }
    }

    private void followReplay(PlatformEvent event) {
        if (event instanceof PlatformEvent.Resize size) {
            surface.imitate(size);
        }
    }

    private void post(PlatformEvent event) {
        pointers.flush();
        engine.post(event);
        if (event instanceof Lifecycle) {
            pacer.hurry();
        }
    }

    /** A hidden tab gets no more frames, and may be closed without notice, so its saves and silence cannot wait for one. */
    private void handleNow(Lifecycle change) {
        post(change);
        handleEvents();
    }

    private void handleEvents() {
        pointers.flush();
        try {
            engine.handleEvents();
        } catch (Throwable fromTheGame) {
            Crashes.show(page, fromTheGame, "");
        }
    }

    /** The browser must be told within the key's own event whether to act on it. */
    private boolean usesKey(Key key) {
        handleEvents();
        return ((EngineDirector) engine.director()).steps().usesKey(key);
    }

    /** A game without graphics is held as in the background, so that the player loses nothing while blind. */
    private void followVisibility() {
        clock.report();
        handleNow(Browser.isHidden() || graphicsLost ? Lifecycle.BACKGROUND : Lifecycle.FOREGROUND);
    }

    private void postLanguages() {
        post(new PlatformEvent.SystemLanguages(List.of(Browser.languages().split(",", -1))));
    }

    private void loseGraphics() {
        graphicsLost = true;
        page.setGraphicsLost(true);
        followVisibility();
    }

    private void restoreGraphics() {
        graphicsLost = false;
        page.setGraphicsLost(false);
        gl.contextRestored();
        surface.invalidate();
        post(Lifecycle.CONTEXT_RECREATED);
        followVisibility();
    }

    private void close() {
        try {
            engine.close();
        } finally {
            text.settle();
            audio.close();
        }
    }

    private static long seed(Page page) {
        String wanted = page.option("seed");
        try {
            return wanted == null ? new Random().nextLong() : Long.parseLong(wanted);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    "The seed in the address must be a whole number, but is \"" + wanted + "\".", e);
        }
    }

    /** Puts the inspector around a game, in a build that has it. */
    public interface Tools {
        RunningGame around(RunningGame game, Platform platform, Gl gl);
    }
}
