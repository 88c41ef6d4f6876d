package dev.copra.checks.soak;

import dev.copra.app.Application;
import dev.copra.samples.counting.CountingGuide;
import dev.copra.samples.flyer.FlyerGuide;
import dev.copra.samples.hello.Hello;
import dev.copra.samples.platformer.PlatformerGuide;
import dev.copra.samples.shooter.ShooterGuide;
import dev.copra.samples.showcase.ShowcaseGuide;
import dev.copra.samples.starter.Game;
import dev.copra.samples.stress.StressGuide;
import dev.copra.samples.taskboard.TaskboardGuide;
import dev.copra.testkit.TestGame;
import java.util.List;
import java.util.Set;

/**
 * Takes the random player through a sample, which luck alone would not. A guide that must see inside its sample is in
 * that sample's package.
 */
public interface Guide {
    static List<Guide> ofEachSample() {
        return List.of(
                new OneScreenGuide(new Hello()),
                new OneScreenGuide(new Game()),
                new FlyerGuide(),
                new ShooterGuide(),
                new PlatformerGuide(),
                new CountingGuide(),
                new StressGuide(),
                new TaskboardGuide(),
                new ShowcaseGuide());
    }

    Application application();

    /** Returns the name of the sample's folder. */
    default String name() {
        String path = application().getClass().getPackageName();
        return path.substring(path.lastIndexOf('.') + 1);
    }

    /** Returns the places that a full run must reach. */
    Set<String> places();

    /** Says where the player is now. */
    String place(TestGame game);

    /** Helps the player on. It is called before each second of play, with that second's number. */
    default void urge(TestGame game, int second) {}

    /** Goes back to where the gauges are read, and drops what the player has made. It must not restart the game. */
    default void goHome(TestGame game) {}
}
