package dev.copra.samples.platformer;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.AssetVariant;
import dev.copra.scene.Director;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.ui.Ui;

/** The game as a platform sees it. */
public final class Platformer implements Application {
    @Override
    public GameConfig config() {
        // The pictures and maps have two pixels to each design unit, to stay sharp on dense screens.
        return new GameConfig("Coconut Trail", 960, 540)
                .withId("copra-platformer")
                .withVariants(AssetVariant.unmarked(2))
                .withPolicy(ResolutionPolicy.FIXED_HEIGHT);
    }

    @Override
    public void didFinishLaunching(Director director) {
        Ui.current().setTheme(Look.theme());
        Sound.prepareAll();
        director.runWithScene(new TitleScene());
    }
}
