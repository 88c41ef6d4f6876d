package dev.copra.samples.flyer;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.scene.Director;
import dev.copra.scene.ResolutionPolicy;

/** The game as a platform sees it. */
public final class Flyer implements Application {
    /** The screen is always this high. Its width follows the window's shape. */
    static final int HEIGHT = 540;

    @Override
    public GameConfig config() {
        return new GameConfig("Sunset Flyer", 960, HEIGHT)
                .withId("copra-flyer")
                .withPolicy(ResolutionPolicy.FIXED_HEIGHT);
    }

    @Override
    public void didFinishLaunching(Director director) {
        Sound.prepareAll();
        director.runWithScene(new TitleScene());
    }
}
