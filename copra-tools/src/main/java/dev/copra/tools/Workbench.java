package dev.copra.tools;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.graphics.internal.Renderer;
import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import java.util.function.Consumer;

/** An engine with no window and an empty scene. Until it is closed, this thread is its game thread. */
final class Workbench implements AutoCloseable {
    final Engine engine;

    private final FreeTypeFonts fonts = new FreeTypeFonts();
    private final Runnable unbind;

    Workbench(AssetSource assets, Renderer renderer, Consumer<String> warnings) {
        Platform platform = new Platform(
                interval -> {}, assets, new StbImages(), fonts, new SilentAudio(), new MemorySaveStore(), warnings);
        engine = new Engine(Application.of("Copra", 1, 1, Scene::new), platform, renderer, 0);
        unbind = engine.bind();
    }

    Director director() {
        return engine.director();
    }

    @Override
    public void close() {
        try (fonts) {
            engine.close();
        } finally {
            unbind.run();
        }
    }
}
