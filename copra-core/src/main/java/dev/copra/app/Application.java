package dev.copra.app;

import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * A game, written once for every platform. All its callbacks run on the game thread. A simple game needs no class for
 * this: see {@link #of(String, int, int, Supplier)}.
 */
public interface Application {
    /** Makes an application that starts with one scene, at a design size in which its positions are measured. */
    static Application of(String title, int designWidth, int designHeight, Supplier<? extends Scene> firstScene) {
        return of(new GameConfig(title, designWidth, designHeight), firstScene);
    }

    static Application of(GameConfig config, Supplier<? extends Scene> firstScene) {
        Objects.requireNonNull(config, "config");
        Objects.requireNonNull(firstScene, "firstScene");
        return new Application() {
            @Override
            public GameConfig config() {
                return config;
            }

            @Override
            public void didFinishLaunching(Director director) {
                director.runWithScene(firstScene.get());
            }
        };
    }

    /** Describes the game. This is asked before the engine starts, so it cannot make nodes. */
    GameConfig config();

    /** The engine is ready: start the first scene. This runs again after {@link Director#restart}. */
    void didFinishLaunching(Director director);

    /** The game has been minimised or hidden. The engine holds frames and sound, and flushes the saves after this. */
    default void didEnterBackground(Director director) {}

    /** The game is about to be shown again. Its first frame will have a delta time of 0. */
    default void willEnterForeground(Director director) {}

    /**
     * The game is ending, perhaps because of an exception. Its scenes are still there, and the saves are flushed after
     * this. A phone or a browser may end a game in the background without this call.
     */
    default void willTerminate(Director director) {}
}
