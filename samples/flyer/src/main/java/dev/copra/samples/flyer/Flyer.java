package dev.copra.samples.flyer;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.AssetVariant;
import dev.copra.scene.Director;
import dev.copra.scene.ResolutionPolicy;

/** The game as a platform sees it. */
public final class Flyer implements Application {
    /** The screen is always this high. Its width follows the window's shape. */
    static final int HEIGHT = 540;

    /** The one set of pictures has two pixels to each design unit, to stay sharp on dense screens. */
    private static final AssetVariant ART = AssetVariant.unmarked(2);

    @Override
    public GameConfig config() {
        return new GameConfig("Sunset Flyer", 960, HEIGHT)
                .withId("copra-flyer")
                .withVariants(ART)
                .withPolicy(ResolutionPolicy.FIXED_HEIGHT);
    }

    @Override
    public void didFinishLaunching(Director director) {
        Sound.prepareAll();
        director.runWithScene(new TitleScene());
    }
}
