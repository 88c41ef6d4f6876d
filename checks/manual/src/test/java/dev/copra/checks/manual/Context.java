package dev.copra.checks.manual;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.assets.Assets;
import dev.copra.audio.Audio;
import dev.copra.nodes.Label;
import dev.copra.saves.Saves;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.TestGame;

/** The scene that the manual's examples run in, with the variables and classes that any page may use unannounced. */
public abstract class Context extends Scene {
    public Director director;
    public Assets assets;
    public Audio audio;
    public Saves saves;
    public TestGame game;
    public Scene scene;
    public Node node;
    public Node level;
    public Sprite hero;
    public Sprite sprite;
    public Label label;
    public int score;

    public static class Catch extends Scene {}

    public static class Level extends Scene {
        public Level() {}

        public Level(int number) {}
    }

    public static class MyGame implements Application {
        @Override
        public GameConfig config() {
            return new GameConfig("My Game", 800, 450);
        }

        @Override
        public void didFinishLaunching(Director director) {
            director.runWithScene(new Level());
        }
    }
}
