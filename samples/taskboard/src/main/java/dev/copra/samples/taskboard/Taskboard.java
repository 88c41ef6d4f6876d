package dev.copra.samples.taskboard;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.math.Size;
import dev.copra.scene.Director;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.View;
import dev.copra.scene.ViewChanged;
import dev.copra.ui.Ui;

/** The app as a platform sees it. */
public final class Taskboard implements Application {
    /** The layouts need this many units each way. On a smaller screen they are scaled down. */
    private static final float LEAST_SIDE = 350;

    @Override
    public GameConfig config() {
        return new GameConfig("Taskboard", 1040, 700).withId("copra-taskboard");
    }

    @Override
    public void didFinishLaunching(Director director) {
        fit(director.view());
        director.events().on(ViewChanged.class, -1, change -> fit(director.view()));
        Ui.current().setTheme(Look.theme());
        director.runWithScene(new BoardScene());
    }

    /** Unlike a game, an app keeps the size of its text, and shows more on a larger screen. */
    private static void fit(View view) {
        Size pixels = view.getFrameSize();
        float scale = Math.min(view.getDensity(), Math.min(pixels.width(), pixels.height()) / LEAST_SIDE);
        view.setDesignResolution(pixels.width() / scale, pixels.height() / scale, ResolutionPolicy.EXACT_FIT);
    }
}
