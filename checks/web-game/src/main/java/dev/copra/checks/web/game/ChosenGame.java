package dev.copra.checks.web.game;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.samples.counting.Counting;
import dev.copra.samples.flyer.Flyer;
import dev.copra.samples.taskboard.Taskboard;
import dev.copra.scene.Director;
import org.teavm.jso.JSBody;

/**
 * Plays the unchanged sample that {@code window.sample} names, or else the {@link Probe}. They share a site because most
 * of a web build's time goes on compiling the engine, so no two of them may have an asset at the same path.
 */
public final class ChosenGame implements Application {
    private final Application game = named(chosenName());

    public ChosenGame() {}

    private static Application named(String name) {
        return switch (name) {
            case "counting" -> new Counting();
            case "flyer" -> new Flyer();
            case "probe" -> new Probe();
            case "taskboard" -> new Taskboard();
            default -> throw new IllegalArgumentException("There is no sample " + name + " in this site.");
        };
    }

    @Override
    public GameConfig config() {
        return game.config();
    }

    @Override
    public void didFinishLaunching(Director director) {
        game.didFinishLaunching(director);
    }

    @Override
    public void didEnterBackground(Director director) {
        game.didEnterBackground(director);
    }

    @Override
    public void willEnterForeground(Director director) {
        game.willEnterForeground(director);
    }

    @Override
    public void willTerminate(Director director) {
        game.willTerminate(director);
    }

    @JSBody(script = "return window.sample || 'probe';")
    private static native String chosenName();
}
