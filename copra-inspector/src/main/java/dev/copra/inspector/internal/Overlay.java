package dev.copra.inspector.internal;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.app.internal.Engine;
import dev.copra.gl.internal.Gl;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.math.Size;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.scene.Director;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.scene.View;
import dev.copra.scene.ViewChanged;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A tool's own scene, drawn over a game by a second engine. It shares the GL context, the font engine and the text
 * device with the game and nothing else, so it leaves the game's state and statistics alone, and runs while the game
 * stands still. Its world is the whole surface, in points: pixels divided by the density.
 *
 * <p>The engine starts when it is first drawn. All but {@link #follow} belongs to the game thread.
 */
@SuppressWarnings("exports") // Only Copra's own modules see this package.
public final class Overlay implements AutoCloseable {
    private final Platform platform;
    private final Gl gl;
    private final Supplier<? extends Scene> scene;

    /** The latest news of each kind about the surface and the keyboard, which the engine has yet to hear. */
    private final Map<Class<?>, PlatformEvent> unheard = new LinkedHashMap<>();

    private @Nullable Engine engine;

    /** Prepares an overlay for a game on this platform. {@code scene} is called with the overlay's Director current. */
    public Overlay(Platform games, Gl gl, Supplier<? extends Scene> scene) {
        platform = new Platform(
                        interval -> {},
                        games.assets(),
                        games.images(),
                        games.fonts(),
                        new SilentAudio(),
                        new MemorySaveStore(),
                        games.warnings())
                .withText(games.text());
        this.gl = gl;
        this.scene = scene;
    }

    /**
     * Takes note of a change to the surface, the context or the keyboard, and ignores any other event. Show it every
     * event from the platform, from any thread, even while the overlay is not drawn.
     */
    public void follow(PlatformEvent event) {
        if (event instanceof PlatformEvent.Resize
                || event instanceof PlatformEvent.SafeInsets
                || event instanceof PlatformEvent.KeyboardInset
                || event instanceof PlatformEvent.KeyLayout
                || event instanceof PlatformEvent.AppleShortcuts
                || event == PlatformEvent.Lifecycle.CONTEXT_RECREATED) {
            synchronized (unheard) {
                unheard.put(event.getClass(), event);
            }
        }
    }

    /** Has the scene handle some input at once. Before the first {@link #draw} there is no scene, and it is dropped. */
    public void handle(PlatformEvent input) {
        if (engine != null) {
            catchUp(engine);
            engine.post(input);
            engine.handleEvents();
        }
    }

    /**
     * Runs a frame of the scene, and blends it over what the surface holds. The game must have been drawn just before,
     * by a frame or a redraw, since a presented surface keeps nothing.
     */
    public void draw(long nowNanos) {
        if (engine == null) {
            engine = new Engine(new Tool(), platform, GlRenderer.overlaying(gl), 0);
        }
        catchUp(engine);
        engine.frame(nowNanos);
    }

    /** Runs code with the overlay's Director current, unless its scene has yet to be made. */
    public void run(Runnable code) {
        if (engine != null) {
            Runnable unbind = engine.bind();
            try {
                code.run();
            } finally {
                unbind.run();
            }
        }
    }

    /** Returns the Director of the overlay's engine, or null before the first {@link #draw}. */
    public @Nullable Director director() {
        return engine == null ? null : engine.director();
    }

    /** Makes the caller the overlay's thread, as {@link Engine#moveToCurrentThread} does for a game. */
    public void moveToCurrentThread() {
        if (engine != null) {
            engine.moveToCurrentThread();
        }
    }

    @Override
    public void close() {
        if (engine != null) {
            engine.close();
        }
    }

    private void catchUp(Engine running) {
        synchronized (unheard) {
            if (!unheard.isEmpty()) {
                unheard.values().forEach(running::post);
                unheard.clear();
            }
        }
    }

    private static void measureInPoints(View view) {
        Size pixels = view.getFrameSize();
        float density = view.getDensity();
        view.setDesignResolution(pixels.width() / density, pixels.height() / density, ResolutionPolicy.EXACT_FIT);
    }

    private final class Tool implements Application {
        @Override
        public GameConfig config() {
            // The size stands only until the surface's own is heard.
            return new GameConfig("Overlay", 960, 640);
        }

        @Override
        public void didFinishLaunching(Director director) {
            measureInPoints(director.view());
            director.overlay().on(ViewChanged.class, change -> measureInPoints(director.view()));
            director.runWithScene(scene.get());
        }
    }
}
