package dev.copra.samples.shooter;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.AssetVariant;
import dev.copra.scene.Director;
import dev.copra.ui.Theme;
import dev.copra.ui.Ui;

/** Coral Ace, a vertical shooter, as every platform sees it. */
public final class Shooter implements Application {
    static final int WIDTH = 540;
    static final int HEIGHT = 900;

    @Override
    public GameConfig config() {
        return new GameConfig("Coral Ace", WIDTH, HEIGHT)
                .withId("copra-shooter")
                .withVariants(AssetVariant.unmarked(2));
    }

    @Override
    public void didFinishLaunching(Director director) {
        Ui.current().setTheme(Theme.dark().withAccent(Art.CORAL).withFontSize(26));
        director.audio().music().setVolume(0.6f);
        director.runWithScene(new TitleScene());
    }
}
