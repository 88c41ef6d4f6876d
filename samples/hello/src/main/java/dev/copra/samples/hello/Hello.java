package dev.copra.samples.hello;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.scene.Director;

/** The game as a class that the pom can name, which is how Android and the browser find it. */
public final class Hello implements Application {
    @Override
    public GameConfig config() {
        return new GameConfig("Catch", 800, 450);
    }

    @Override
    public void didFinishLaunching(Director director) {
        director.runWithScene(new Catch());
    }
}
