package dev.copra.samples.platformer;

import dev.copra.input.GamepadDisconnected;
import dev.copra.math.Color;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.tiled.TileMap;
import dev.copra.ui.Popup;
import org.jspecify.annotations.Nullable;

/** A level, with its HUD and menus. */
final class PlayScene extends Scene implements World.Observer {
    private final Level level;
    private final World world;
    private final Node panels = new Node();
    private final Hud hud;
    private final Controls controls = Controls.define();
    private @Nullable Popup pauseMenu;
    private boolean finished;

    PlayScene(Level level) {
        this.level = level;
        // In the scene's scope, so that the level's backdrops are freed when it is over.
        String path = "maps/" + level.key + ".tmx";
        assetScope().load(path, TileMap.TYPE);
        TileMap map = new TileMap(path);
        world = addChild(new World(map, controls, this));
        map.getLayer("actors").addChild(Bursts.motes(map.getContentSize(), Color.rgb(level.motes)));
        addChild(panels).addChild(controls.onScreen());
        hud = panels.addChild(new Hud(this::pauseGame));
        hud.announce(level.title);

        onInputAction(controls.pause(), this::togglePause);
        on(GamepadDisconnected.class, event -> pauseGame());
        on(AppEvent.class, event -> {
            if (event == AppEvent.FOCUS_LOST || event == AppEvent.ENTERED_BACKGROUND) {
                pauseGame();
            }
        });
    }

    Level level() {
        return level;
    }

    World world() {
        return world;
    }

    @Override
    protected void onEnter() {
        Sound.changeMusic(level.key);
    }

    @Override
    public void onCollected(Score score) {
        hud.show(score);
    }

    @Override
    public void onFinished(Score score) {
        finished = true;
        Progress.finish(level, score);
        getDirector().audio().music().fadeOut(0.3f);
        Sound.GOAL.play();
        scheduleOnce(1.3f, () -> {
            panels.setVisible(false);
            Menus.results(level, score).open(this);
        });
    }

    private void togglePause() {
        if (pauseMenu != null && pauseMenu.isOpen()) {
            pauseMenu.close();
        } else {
            pauseGame();
        }
    }

    private void pauseGame() {
        if (!finished && !world.isPaused()) {
            holdStill(true);
            pauseMenu = Menus.pause(level).letThrough(controls.pause()).onClose(() -> holdStill(false));
            pauseMenu.open(this);
        }
    }

    private void holdStill(boolean still) {
        world.setTreePaused(still);
        panels.setVisible(!still);
    }
}
