package dev.copra.samples.platformer;

import dev.copra.scene.Director;
import dev.copra.transitions.Transitions;

/** The ways from scene to scene. */
final class Go {
    private Go() {}

    static void toTitle() {
        Director.current().replaceScene(new TitleScene(), Transitions.fade(0.35f, Look.CREAM));
    }

    static void toLevelSelect() {
        Director.current().replaceScene(new LevelSelectScene(), Transitions.fade(0.35f, Look.CREAM));
    }

    static void toLevel(Level level) {
        Director.current().replaceScene(new PlayScene(level), Transitions.fade(0.6f, Look.INK));
    }

    static void toEnding() {
        Director.current().replaceScene(new EndingScene(), Transitions.tiles(0.9f));
    }
}
