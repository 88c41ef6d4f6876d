package dev.copra.checks.soak;

import static dev.copra.transitions.Transitions.*;

import dev.copra.app.Application;
import dev.copra.math.Direction;
import dev.copra.math.Rng;
import dev.copra.samples.showcase.Showcase;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Transition;
import java.util.List;

/** Pushes, replaces and pops scenes with assets of their own, under every transition, and often before the last has ended. */
final class SceneSoak {
    private static final int DEEPEST = 5;
    private static final int MOST_FRAMES_BETWEEN = 6;
    private static final float TRANSITION_SECONDS = 0.05f;

    private final Rig rig;
    private final Director director;
    private final Rng random;
    private int changes;

    SceneSoak(Rig rig, long seed) {
        this.rig = rig;
        random = new Rng(seed);
        rig.start(Application.of("Scenes", 960, 540, Scene::new), Showcase.class);
        director = rig.game.director();
        director.afterSceneChange().connect(() -> changes++);
    }

    /** Asks for scenes until so many changes have reached the screen. */
    Stretch change(int count, int readingsInAQuarter) {
        return rig.measure("scene changes", count, readingsInAQuarter, turn -> changeOnce(), this::rest);
    }

    private void changeOnce() {
        for (int before = changes; changes == before; ) {
            ask();
            if (random.nextInt(10) == 0) {
                ask(); // The scene of the first request then never enters.
            }
            rig.game.step(1 + random.nextInt(MOST_FRAMES_BETWEEN));
        }
    }

    /** The empty scene at the root stays, so that at rest nothing is held. */
    private void ask() {
        int depth = director.getStackDepth();
        int choice = depth == 1 ? 0 : depth == DEEPEST ? 2 + random.nextInt(6) : random.nextInt(8);
        switch (choice) {
            case 0 -> director.pushScene(new LoadedScene(random), transition());
            case 1 -> director.pushScene(new LoadedScene(random));
            case 2, 3 -> director.replaceScene(new LoadedScene(random), transition());
            case 4 -> director.replaceScene(new LoadedScene(random));
            case 5 -> director.popScene(transition());
            case 6 -> director.popScene();
            default -> director.popToSceneStackLevel(1 + random.nextInt(depth - 1));
        }
    }

    private Transition transition() {
        float seconds = TRANSITION_SECONDS;
        Direction way = Direction.values()[random.nextInt(Direction.values().length)];
        List<Transition> all = List.of(
                fade(seconds),
                crossFade(seconds),
                slide(seconds, way),
                moveIn(seconds, way),
                moveOut(seconds, way),
                flip(seconds, way),
                zoomIn(seconds),
                zoomOut(seconds),
                wipe(seconds, way),
                wipeClockwise(seconds),
                wipeCounterclockwise(seconds),
                tiles(seconds),
                tiles(seconds, way),
                pageTurn(seconds),
                pageTurnBack(seconds));
        return all.get(random.nextInt(all.size()));
    }

    private void rest() {
        director.popToRootScene();
        director.audio().stopAll();
        rig.game.advance(3);
    }
}
