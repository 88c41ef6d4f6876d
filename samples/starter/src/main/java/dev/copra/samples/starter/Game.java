package dev.copra.samples.starter;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.AssetVariant;
import dev.copra.scene.Director;

/** The game as every platform sees it. The launchers for Android and the web are made from this class. */
public final class Game implements Application {
    /** The size of the world, whatever that of the screen. The origin is at the bottom left. */
    static final int WIDTH = 960;

    static final int HEIGHT = 540;

    @Override
    public GameConfig config() {
        return new GameConfig("Fruit Drop", WIDTH, HEIGHT)
                // Saves are kept under this name, so keep it once the game has players.
                .withId("copra-starter")
                // The pictures have two pixels to each unit, to stay sharp on dense screens.
                .withVariants(AssetVariant.unmarked(2));
    }

    @Override
    public void didFinishLaunching(Director director) {
        director.runWithScene(new PlayScene());
    }
}
