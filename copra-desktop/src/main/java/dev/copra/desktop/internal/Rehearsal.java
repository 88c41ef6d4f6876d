package dev.copra.desktop.internal;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.platform.internal.ClockWatch;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.scene.Scene;
import java.lang.invoke.MethodHandles;
import org.lwjgl.opengl.GLCapabilities;

/**
 * Runs one frame of a throwaway game on a spare core. The JVM then loads and links the engine's classes while the game
 * thread is waiting for the window and the graphics driver, rather than afterwards. No game code runs, nothing is read
 * or written, and the real game shares no object with it.
 */
final class Rehearsal {
    private Rehearsal() {}

    static void start() {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            Thread thread = new Thread(Rehearsal::play, "copra-rehearsal");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void play() {
        playOneFrame();
        // This class is slow to verify, and the game thread needs it as soon as it has a context.
        try {
            MethodHandles.publicLookup().ensureInitialized(GLCapabilities.class);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void playOneFrame() {
        var assets = new ClasspathAssets(ClassLoader.getSystemClassLoader());
        try (var fonts = new FreeTypeFonts()) {
            var platform = new Platform(
                    interval -> {},
                    assets,
                    new StbImages(),
                    fonts,
                    new SilentAudio(),
                    new MemorySaveStore(),
                    warning -> {});
            var game = Application.of("Rehearsal", 2, 2, Rehearsal::scene);
            try (var engine = new Engine(game, platform, new GlRenderer(new NullGl()), 0)) {
                engine.post(new PlatformEvent.Resize(4, 4, 1));
                ClockWatch.ofJava(engine::post).report();
                engine.frame(0);
            }
        }
    }

    private static Scene scene() {
        var scene = new Scene();
        scene.addChild(new ColorRect(1, 1, Color.WHITE));
        return scene;
    }
}
