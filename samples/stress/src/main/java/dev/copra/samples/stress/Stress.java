package dev.copra.samples.stress;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.scene.Director;

/** The game as a platform sees it. */
public final class Stress implements Application {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    private final int mostFruit;

    public Stress() {
        this(Fountain.MOST);
    }

    Stress(int mostFruit) {
        this.mostFruit = mostFruit;
    }

    @Override
    public GameConfig config() {
        return new GameConfig("Fruit Fountain", WIDTH, HEIGHT).withId("copra-stress");
    }

    @Override
    public void didFinishLaunching(Director director) {
        director.runWithScene(new StressScene(mostFruit));
    }
}
