package dev.copra.testkit;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.app.internal.Engine;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.platform.AssetSource;
import dev.copra.platform.Platform;
import dev.copra.platform.PlatformEvent;
import dev.copra.platform.SaveStore;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** One start of a game under test: its engine, and the platform made for it. */
final class Launch implements AutoCloseable {
    final Engine engine;
    final TestScreen screen;
    final SoundLog sounds = new SoundLog();
    final TestDisplay display = new TestDisplay();
    final TestHardware hardware = new TestHardware();
    final TestTyping typing = new TestTyping(this::post, this::handleEvents);
    final List<String> warnings = new ArrayList<>();

    boolean online = true;

    private final Queue<Runnable> backgroundWork = new ArrayDeque<>();
    private final FreeTypeFonts fonts;
    private final Runnable unbind;

    Launch(
            Application application,
            List<Path> assetFolders,
            List<Path> systemFonts,
            boolean browserLoading,
            SaveStore saves,
            long seed) {
        fonts = new FreeTypeFonts(() -> systemFonts);
        GameConfig config = application.config();
        screen = new TestScreen(config.windowWidth(), config.windowHeight());
        AssetSource assets = new ClasspathAssets(Thread.currentThread().getContextClassLoader(), assetFolders);
        if (browserLoading) {
            assets = new BrowserAssets(assets, backgroundWork::add, () -> online);
        }
        Platform platform = new Platform(
                display, assets, new StbImages(), fonts, sounds, saves, hardware, warnings::add, backgroundWork::add);
        engine = new Engine(application, platform.withText(typing.device), screen, seed);
        display.inbox = engine::post;
        sounds.listenTo(engine.director().audio());
        unbind = engine.bind();
    }

    /** Reads one file, or finishes one download, so that every run of a test loads at the same pace. */
    void workInBackground() {
        Runnable work = backgroundWork.poll();
        if (work != null) {
            work.run();
        }
    }

    @Override
    public void close() {
        try (screen;
                fonts) {
            engine.close();
        } finally {
            unbind.run();
        }
    }

    private void post(PlatformEvent event) {
        engine.post(event);
    }

    private void handleEvents() {
        engine.handleEvents();
    }
}
