package dev.copra.checks.render;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;

/** An empty game on a {@link Gl} of the test's choice, which the test kit does not offer. */
final class BareEngine implements AutoCloseable {
    private static final long FRAME_NANOS = 20_000_000;

    final GlRenderer renderer;

    private final FreeTypeFonts fonts = new FreeTypeFonts();
    private final Engine engine;
    private final Runnable unbind;
    private long nanos;

    /** Runs the first frame. The size is in both units and pixels. */
    BareEngine(Gl gl, int width, int height) {
        Platform platform = new Platform(
                interval -> {},
                new ClasspathAssets(getClass().getClassLoader()),
                new StbImages(),
                fonts,
                new SilentAudio(),
                new MemorySaveStore(),
                warning -> {});
        renderer = new GlRenderer(gl);
        engine = new Engine(Application.of("Bare", width, height, Scene::new), platform, renderer, 0);
        unbind = engine.bind();
        engine.frame(0);
    }

    Director director() {
        return engine.director();
    }

    Scene scene() {
        return director().getRunningScene();
    }

    void step(int frames) {
        for (int i = 0; i < frames; i++) {
            nanos += FRAME_NANOS;
            engine.frame(nanos);
        }
    }

    @Override
    public void close() {
        engine.close();
        unbind.run();
        fonts.close();
    }
}
