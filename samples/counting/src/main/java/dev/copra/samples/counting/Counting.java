package dev.copra.samples.counting;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.AssetVariant;
import dev.copra.scene.Director;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.ui.Ui;

/** The game as a platform sees it. */
public final class Counting implements Application {
    static final int WIDTH = 1024;
    static final int HEIGHT = 768;

    @Override
    public GameConfig config() {
        // The pictures have two pixels to each design unit, to stay sharp on a tablet.
        return new GameConfig("Counting Picnic", WIDTH, HEIGHT)
                .withId("copra-counting")
                .withVariants(AssetVariant.unmarked(2))
                .withPolicy(ResolutionPolicy.EXPAND);
    }

    @Override
    public void didFinishLaunching(Director director) {
        Ui.current().setTheme(Look.theme());
        Words.restoreLanguage();
        Sound.start();
        director.runWithScene(PartyScene.welcome());
    }
}
