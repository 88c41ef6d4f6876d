package dev.copra.samples.platformer;

import dev.copra.app.Application;
import dev.copra.checks.soak.Guide;
import dev.copra.scene.Scene;
import dev.copra.testkit.TestGame;
import dev.copra.tiled.TileMap;
import dev.copra.ui.Popup;
import java.util.HashSet;
import java.util.Set;

/** Carries the hero along each level, whose first pit random input would never cross. The menus are left to the player. */
public final class PlatformerGuide implements Guide {
    private static final float STRIDE = 500;

    public PlatformerGuide() {}

    @Override
    public Application application() {
        return new Platformer();
    }

    @Override
    public Set<String> places() {
        Set<String> places = new HashSet<>(Set.of("TitleScene", "LevelSelectScene", "EndingScene", "paused"));
        for (Level level : Level.values()) {
            places.add(level.key);
        }
        return places;
    }

    @Override
    public String place(TestGame game) {
        Scene scene = game.scene(Scene.class);
        if (!(scene instanceof PlayScene play)) {
            return scene.getClass().getSimpleName();
        }
        if (play.getChild(play.getChildCount() - 1) instanceof Popup) {
            return play.world().isPaused() ? "paused" : "results";
        }
        return play.level().key;
    }

    @Override
    public void urge(TestGame game, int second) {
        if (game.director().getRunningScene() instanceof PlayScene play) {
            Hero hero = play.world().hero;
            TileMap map = play.getDescendants(TileMap.class).get(0);
            if (hero.isControlled() && !play.world().isPaused()) {
                hero.setPosition(Math.min(hero.getX() + STRIDE, goalOf(map)), map.getHeight() * 0.6f);
            }
        }
    }

    @Override
    public void goHome(TestGame game) {
        Go.toTitle();
    }

    private static float goalOf(TileMap map) {
        return map.getObjects("goal").get(0).position().x();
    }
}
